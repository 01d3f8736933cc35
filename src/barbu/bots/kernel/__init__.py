"""The search kernel: one source that runs as plain Python or, through ``native``, compiled by Numba.

To stay compilable it uses integers, flat tables and tuples, and allocates nothing: callers bring the buffers.
"""
