"""One representative transcript a gene, from files that were checked against each other."""
