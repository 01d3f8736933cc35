"""The keyboard, the screen and the player's files."""
