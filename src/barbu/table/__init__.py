"""Seats, master and options: commands are decided into events, and events are applied. No I/O."""
