"""What is stored of matches, ratings and matchmaking."""
