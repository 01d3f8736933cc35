"""Computer players. A bot sees one seat's view and nothing else."""
