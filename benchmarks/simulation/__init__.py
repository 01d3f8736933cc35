"""Real hosts and real clients on a simulated clock, network and database link, through faults drawn from a seed.

Everything runs on one thread, so a seed repeats exactly: ``python -m benchmarks.simulation --seed N --runs 1 --trace``.
"""
