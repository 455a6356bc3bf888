"""Files that `vegas restore` must refuse without reading them into memory."""

import gzip
import io
import json
import tracemalloc

import pytest

from vegas.db.backups import restore
from vegas.db.backups.tables import FORMAT, BackupError

MIB = 1024 * 1024
HEADING = json.dumps({"format": FORMAT, "migrations": []}).encode() + b"\n"


@pytest.mark.parametrize(("start", "complaint"), [(b"", "not a file from vegas"), (HEADING, "raise --max-row-size")])
def test_an_endless_line_is_refused_in_bounded_memory(start, complaint):
    file = io.BytesIO(gzip.compress(start) + gzip.compress(b" " * MIB) * 500)
    tracemalloc.start()
    try:
        with pytest.raises(BackupError, match=complaint):
            restore.restore(file, max_row_mib=2)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10 * MIB


@pytest.mark.parametrize(
    "content", [HEADING + b"[" * 200_000, json.dumps({"format": FORMAT}).encode()], ids=["deep", "bare"]
)
def test_deep_nesting_and_a_heading_without_migrations_are_damage(content):
    with pytest.raises(BackupError, match="damaged"):
        restore.restore(io.BytesIO(gzip.compress(content)))
