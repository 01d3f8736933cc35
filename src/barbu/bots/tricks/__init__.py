"""How the bots play tricks: a heuristic, and a search whose playouts follow a learned policy."""
