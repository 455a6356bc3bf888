"""iCalendar files: one for an event, and a feed for a series."""
