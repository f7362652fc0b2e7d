"""What the host needs of the machine: its models, its memory and a place for notes."""
