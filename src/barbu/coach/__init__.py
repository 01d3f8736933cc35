"""Hints, reviews and lessons: judging moves, and putting the judgement in words. No I/O."""
