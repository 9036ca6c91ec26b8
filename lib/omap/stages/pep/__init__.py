"""Physical and chemical properties of the members' proteins."""
