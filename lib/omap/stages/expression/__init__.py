"""The members' expression, from the user's matrix."""
