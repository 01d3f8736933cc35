"""What a node does about the other nodes, and about the database that they share."""
