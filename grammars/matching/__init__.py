"""From words to the commands of a grammar. It knows nothing of Clue."""
