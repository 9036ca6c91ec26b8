"""The central types, errors and messages, on which all else rests."""
