"""Reports, and what staff and apps do about them."""
