"""A family's tree, and the subfamily of each member."""
