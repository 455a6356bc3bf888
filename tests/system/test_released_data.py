from contextlib import closing

import pytest

from tests.contract.releases import ENV, STORED, in_the_shell, recording_of
from tests.system.servers import POSTGRES_URL, Server


def without_additions(new, old):
    """A later version may add fields."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: without_additions(new[name], old[name]) for name in new.keys() & old.keys()}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    return new


@pytest.mark.parametrize("backup", sorted(STORED.glob("*.backup")), ids=lambda path: path.stem)
def test_what_a_released_version_stored_gives_the_answers_that_it_gave(backup):
    recorded = recording_of(backup)
    with closing(Server(postgres=bool(POSTGRES_URL), env=ENV)) as server:
        server.run("restore", str(backup))
        answers = in_the_shell(server, "repeat", recorded)
    for id, old in recorded["answers"].items():
        assert without_additions(answers[id], old) == old, id
