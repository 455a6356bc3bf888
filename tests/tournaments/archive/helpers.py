import io
import json
from pathlib import Path

import pytest

from tests.api import url
from tournaments.archive.format import digest_of
from tournaments.archive.verifying import Difference, verify_archive

#: Released, so it must verify for ever. Never write it again.
VERSION_1 = Path(__file__).with_name("version-1.jsonl")


def download(viewer, event):
    response = viewer.send("GET", url(event, "archive/"))
    assert response.status_code == 200
    return response.getvalue()


def lines_of(archive):
    return [json.loads(line) for line in archive.splitlines()]


def of_type(lines, kind):
    return [line for line in lines if line["type"] == kind]


def verified(lines):
    return verify_archive(io.BytesIO("\n".join(map(json.dumps, lines)).encode()))


def difference(lines):
    with pytest.raises(Difference) as raised:
        verified(lines)
    return raised.value


def forged(lines):
    """With the digests worked out again, as a forger would, so that only the other checks are left."""
    digest = ""
    return [{**line, "digest": (digest := digest_of(line, digest))} for line in lines]
