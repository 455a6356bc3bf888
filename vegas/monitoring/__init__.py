"""Health checks, metrics, and the heartbeats of background work."""
