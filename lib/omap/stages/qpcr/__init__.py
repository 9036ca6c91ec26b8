"""Relative expression from the Ct values of quantitative PCR."""
