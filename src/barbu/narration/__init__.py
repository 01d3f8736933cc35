"""Events and views as sentences in one player's language."""
