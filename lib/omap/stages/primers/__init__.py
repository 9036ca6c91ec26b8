"""Primers for the members: specific pairs for qPCR, and pairs that clone the CDS."""
