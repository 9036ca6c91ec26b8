"""The members' partners: by co-expression, by sites in their promoters, and by known interactions."""
