"""The laptop's own screen: a full view on a terminal, plain lines anywhere else."""
