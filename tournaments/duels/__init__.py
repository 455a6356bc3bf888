"""Duels: ordinary tournaments with two seats and no organizer, which the server fills."""
