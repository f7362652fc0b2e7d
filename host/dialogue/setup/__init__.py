"""The conversation before the first turn."""
