"""The commands: they parse and wire, and nothing else."""
