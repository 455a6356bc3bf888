"""Commands that need no server or database, and so import no Django."""
