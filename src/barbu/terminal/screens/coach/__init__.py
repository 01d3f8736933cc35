"""The coach, in a terminal: reviews, practice deals and past games."""
