"""Exons, introns and domains, beside the tree and the motifs."""
