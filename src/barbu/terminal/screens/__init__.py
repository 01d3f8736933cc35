"""The places where a player can be: the set-up, the lobby, a table, a review."""
