"""Differential expression of the members, from a whole matrix of counts."""
