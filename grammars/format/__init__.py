"""Reading grammar files, and making each recogniser's hints from them."""
