"""Tables in memory: their commits, their timers and their audience."""
