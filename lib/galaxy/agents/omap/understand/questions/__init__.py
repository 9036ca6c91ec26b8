"""A question to the study's tables: `vocabulary` gives its words, `phrases` joins them, `binding` makes the query."""
