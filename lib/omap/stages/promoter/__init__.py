"""Cis-elements in the members' promoters."""
