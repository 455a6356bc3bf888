import json
from pathlib import Path

import pytest

from tests.fuzz.readers import ARCHIVE, READERS, forgery

FOUND = Path(__file__).with_name("found")


@pytest.mark.parametrize("name", READERS)
def test_a_reader_withstands_its_samples_and_whatever_once_broke_it(name):
    reader, samples = READERS[name]
    for data in [*samples, *(path.read_bytes() for path in FOUND.glob(f"{name}-*"))]:
        reader(data)


@pytest.mark.slow
def test_no_value_in_any_field_of_an_archive_crashes_its_reader():
    values = [None, -1, 10**400, 1e308, "", "\ud800", "0001-01-01T00:00:00+23:59", [[]], {"preset": []}]
    lines = [json.loads(line) for line in ARCHIVE.splitlines()]
    for number in {line["type"]: number for number, line in enumerate(lines)}.values():
        for field in range(len(lines[number])):
            for value in values:
                forgery(bytes([number, field]) + json.dumps(value).encode())
