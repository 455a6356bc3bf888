from datetime import UTC, datetime

import pytest

from tournaments.archive.columns import IdText, TimeText
from tournaments.archive.format import write_time
from vegas.accounts.models import User


@pytest.mark.parametrize("microsecond", [None, 0, 1, 120_000, 999_999])
def test_the_database_spells_ids_and_times_as_python_does(ann, microsecond):
    moment = None if microsecond is None else datetime(2030, 1, 2, 23, 4, 5, microsecond, UTC)
    user = User.objects.filter(pk=ann.user.pk)
    user.update(last_login=moment)
    assert user.values_list(IdText("id"), TimeText("last_login")).get() == (str(ann.user.pk), write_time(moment))
