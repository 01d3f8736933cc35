"""The words for each phase of a round."""
