"""Makes the adapter that teaches Whisper a family's table. See docs/hearing.md."""
