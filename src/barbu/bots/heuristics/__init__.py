"""Rules of thumb for every phase, in plain Python: how the simple levels play, and what a search falls back on."""
