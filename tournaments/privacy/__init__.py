"""Exporting and deleting an account. This touches every app, so nothing imports it."""
