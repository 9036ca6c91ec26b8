"""Replies that start no study: results, datasets, knowledge and genetic reports."""
