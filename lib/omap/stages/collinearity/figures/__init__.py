"""The dot plot, and the chromosome tracks of all figures of collinearity."""
