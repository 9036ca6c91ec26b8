"""A study's results as typed tables, joined by gene."""
