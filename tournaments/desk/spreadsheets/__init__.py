"""Importing lists of entrants, and exporting standings."""
