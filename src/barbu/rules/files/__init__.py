"""Rule files: reading their keys, checking that they make a game, and writing them again."""
