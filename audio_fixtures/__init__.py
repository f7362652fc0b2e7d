"""Synthetic recordings with their right answers, and the code that makes them."""
