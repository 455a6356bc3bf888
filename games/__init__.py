"""One player and one deal."""
