"""Whatever needs whole deals: the coach, the review and the arena."""
