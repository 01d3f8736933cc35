"""Tables in memory: their commits, their timers, their audience, and the threads on which their bots think."""
