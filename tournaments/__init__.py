"""Many players on the same deals."""
