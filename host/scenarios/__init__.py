"""Games as files: reading, replaying and recording them."""
