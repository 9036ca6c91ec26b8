"""The members on their chromosomes."""
