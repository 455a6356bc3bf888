from threading import Barrier

import pytest
from django.db import connection

from tests.api import url
from tests.races import at_once
from vegas.db.locks import exclusive

pytestmark = pytest.mark.django_db(transaction=True)


def test_only_one_of_many_claims_a_job_and_it_is_free_again_afterwards():
    everyone_has_tried = Barrier(6)

    def claim():
        with exclusive("job") as ours:
            everyone_has_tried.wait(timeout=120)
            return ours

    assert sum(at_once(*[claim] * 6)) == sum(at_once(*[claim] * 6)) == 1


def test_those_who_wait_take_turns():
    inside = []

    def take_turns():
        alone = []
        for _ in range(20):
            with exclusive("job", wait=True):
                inside.append(None)
                with exclusive(f"another job {id(alone)}"):
                    alone.append(len(inside) == 1)
                inside.pop()
        return all(alone)

    assert all(at_once(*[take_turns] * 4))


@pytest.mark.skipif(connection.vendor != "sqlite", reason="only the embedded database locks with files")
def test_a_lock_file_that_cannot_be_made_is_an_outage_and_not_a_500(ann, settings, tmp_path):
    event = ann.organize()
    ann.play(event)
    settings.DATA_DIR = tmp_path
    (tmp_path / "locks").write_text("in the way")
    reply = ann.send("GET", url(event, "standings/"))
    assert (reply.status_code, reply["Retry-After"]) == (503, "2")
    (tmp_path / "locks").unlink()
    assert len(ann.standings(event)["results"]) == 1
