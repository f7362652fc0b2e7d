"""One handler for each command that can be given in any state."""
