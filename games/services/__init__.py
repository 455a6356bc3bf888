"""Everything that changes a game. Views and tasks call these."""
