"""The queue of deals to solve and games to review, and their stored results."""
