"""The search in every phase: it guesses the hidden hands, and plays each candidate out with a learned policy."""
