"""Collinear blocks within a genome and between it and others."""
