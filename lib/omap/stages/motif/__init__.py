"""Conserved motifs of the members' proteins."""
