"""Teach the game: a lesson before it, a tip as each thing comes up, and advice or a hint when asked."""
