"""What a player can do at a table."""
