"""Ranking a field, storing the table, and deciding who may see it."""
