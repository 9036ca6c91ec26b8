"""The members of a family, each with the evidence for it."""
