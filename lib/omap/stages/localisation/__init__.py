"""Where in the cell the members are predicted to be."""
