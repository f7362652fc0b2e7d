"""Vosk, and its model."""
