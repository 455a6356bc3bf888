"""Apps with their own accounts, whose players need no second password."""
