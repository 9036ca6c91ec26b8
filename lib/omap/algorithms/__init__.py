"""Computations that several stages share. They know nothing of files or figures."""
