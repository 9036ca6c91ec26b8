"""Reads a Galaxy history: access, listing, contents, and the jobs that made it."""
