"""Events and deductions, put into the host's lines."""
