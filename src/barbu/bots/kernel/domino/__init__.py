"""Domino in the kernel. A card is its ``Card.index``."""
