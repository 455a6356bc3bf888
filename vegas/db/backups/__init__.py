"""Backups in one format for both databases, so that a restore is also the way from SQLite to PostgreSQL.

A backup is gzipped JSON lines. The first names the format and the migrations applied. Then each table has a line
that names it and its columns, and a list for each row. The last line is `{"end": true}`.
"""

#: The longest line that a restore reads unless told otherwise. An event of 100,000 guests makes one of about 1 MiB.
MAX_ROW_MIB = 32
