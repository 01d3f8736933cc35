"""The pages that a server words: people, messages, clubs, accounts and moderation."""
