"""Whisper, and its model."""
