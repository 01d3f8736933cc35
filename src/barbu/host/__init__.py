"""Runs live tables: order of commands, clocks, bots, commit and fan-out."""
