"""One person at one table."""
