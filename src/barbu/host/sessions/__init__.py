"""One connection: who is on it, where it is, and which service answers each of its requests."""
