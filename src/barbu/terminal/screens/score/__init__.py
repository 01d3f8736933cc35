"""``barbu score``: the score sheet for a table with real cards."""
