"""The handlers of acts: those for any time, and those for one kind of state."""
