"""How a family's members were duplicated, and their counterparts in other species."""
