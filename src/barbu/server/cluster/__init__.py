"""How a node reaches the other nodes."""
