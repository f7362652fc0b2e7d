"""Computer players. Each decides from what `views.seen_by` leaves of the game for its own seat."""
