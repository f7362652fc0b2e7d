"""From the host's lines to sound."""
