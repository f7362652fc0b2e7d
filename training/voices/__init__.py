"""Make the model that tells voices apart."""
