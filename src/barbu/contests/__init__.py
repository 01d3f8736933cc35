"""What is played for: the daily deal, duplicate matches, ratings and matchmaking. Nothing here does I/O."""
