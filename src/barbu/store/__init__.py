"""The event log, identities and migrations."""
