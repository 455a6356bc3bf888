"""Reading the environment into settings."""
