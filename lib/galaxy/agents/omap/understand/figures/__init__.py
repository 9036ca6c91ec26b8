"""Reads an order to change how figures look."""
