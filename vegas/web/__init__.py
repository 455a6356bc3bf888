"""The browser client: one page, and static files that use only the public API."""
