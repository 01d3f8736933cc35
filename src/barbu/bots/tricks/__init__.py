"""Trick play as the kernel takes it: its numbers, its net and its positions."""
