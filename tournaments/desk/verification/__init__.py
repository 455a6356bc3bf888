"""Replaying a tournament's stored games, to check its results."""
