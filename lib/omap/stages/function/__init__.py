"""What the members are annotated to do, and which of that is enriched."""
