"""From a genome's files to its genes."""
