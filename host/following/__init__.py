"""Accounts of the game as it is played at the table, and the decision to act, ask or keep silent."""
