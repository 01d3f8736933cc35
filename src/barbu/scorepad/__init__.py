"""Score sheets for real cards: what is counted, whether it can be, what it scores, and two devices' copies as one."""
