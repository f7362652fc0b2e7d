"""Tell the players apart by their voices."""
