"""All the English: what players say, what the host says, and how both are spelt."""
