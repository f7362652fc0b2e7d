"""Makes the weights that the product ships. The product never imports it."""
