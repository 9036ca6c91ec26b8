"""The trees, and the domain's alignment by subfamily."""
