"""What follows from the answers, from any viewpoint."""
