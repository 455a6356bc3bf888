from pathlib import Path

import pytest

from tests.fuzz.readers import READERS

FOUND = Path(__file__).with_name("found")


@pytest.mark.parametrize("name", READERS)
def test_a_reader_withstands_its_samples_and_whatever_once_broke_it(name):
    reader, samples = READERS[name]
    for data in [*samples[::5], *(path.read_bytes() for path in FOUND.glob(f"{name}-*"))]:
        reader(data)
