"""What players say and what the host says. Internal: programs should use the command line."""
