"""Hints, reviews and practice tables."""
