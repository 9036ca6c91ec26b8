"""The circle within a genome, and the ribbons between genomes."""
