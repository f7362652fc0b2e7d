"""The one loop that owns the game, its seats and phones, and what the screens show."""
