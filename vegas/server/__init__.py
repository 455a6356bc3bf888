"""Running the server: its roles, and the supervisor that keeps them all going on one machine."""
