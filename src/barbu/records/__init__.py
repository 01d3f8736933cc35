"""The record format, read and written."""
