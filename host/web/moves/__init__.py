"""Work out from a snapshot which buttons make sense. Each sends a command of grammars/en/taps.yaml."""
