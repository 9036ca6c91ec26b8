"""The report of a study: what it gathers from the other stages, what it adds, and its layout."""
