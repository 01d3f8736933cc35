"""What the community's services have in common."""
