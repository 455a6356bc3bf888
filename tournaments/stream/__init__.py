"""What the event stream tells, and to whom."""
