"""What plain ``barbu`` needs for its private server."""
