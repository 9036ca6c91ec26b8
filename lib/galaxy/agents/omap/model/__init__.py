"""A language model reads what the rules could not, and words some answers. If it fails, the rules' answer stands."""
