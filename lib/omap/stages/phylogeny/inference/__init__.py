"""From an alignment to an unrooted tree."""
