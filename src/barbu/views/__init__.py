"""What each person is sent when a table changes. No I/O."""
