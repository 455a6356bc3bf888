"""Locks, the job queue, plain SQL and backups."""
