"""Everything that changes a tournament. Views, admin pages and tasks call these."""
