"""What lasts around the tables: accounts, presence, friends, messages, clubs, and the work of moderators."""
