"""HTTP and WebSocket around a host."""
