"""The motifs' places and logos."""
