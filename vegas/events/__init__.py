"""The event log: what happened, stored once, for any number of readers."""
