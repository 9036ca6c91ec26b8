"""Counts a pattern in the members' proteins. A test adds this folder to a copy of the project."""
