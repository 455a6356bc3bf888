from threading import Barrier

import pytest

from tests.races import at_once
from vegas.locks import exclusive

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
