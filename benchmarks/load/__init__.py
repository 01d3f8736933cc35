"""Load on one node, over real WebSockets on loopback, with durable commits: ``python -m benchmarks.load --help``."""
