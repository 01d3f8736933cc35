"""The line to a host, and the client's copy of its view."""
