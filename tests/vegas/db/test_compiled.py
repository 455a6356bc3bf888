from datetime import timedelta
from uuid import uuid4

import pytest
from django.db.models import Count
from django.utils import timezone

from vegas.accounts.models import Token, User
from vegas.db.compiled import compiled


@compiled
def tokens_of(user_ids, since, *, limit=5):
    return Token.objects.filter(user__in=user_ids, created_at__gte=since).select_related("user").order_by("pk")[:limit]


@compiled
def counted(name, least, guests):
    users = User.objects.filter(is_guest=guests).annotate(n=Count("tokens")).filter(n__gte=least)
    return (users.filter(username=name) if name else users).order_by("username").values_list("pk", "n", "created_at")


def test_it_gives_what_the_plain_query_gives_for_each_new_argument(ann, bob, cat):
    ids, now = [player.user.pk for player in (ann, bob, cat)], timezone.now()
    for some in ([], ids[:1], ids[1:2], ids[1:], ids, [uuid4(), *ids]):
        for since in (now - timedelta(hours=1), now):
            for limit in (1, 5):
                assert tokens_of(some, since, limit=limit) == list(tokens_of.__wrapped__(some, since, limit=limit))
    for args in (("ann", 1, False), ("bob", 1, False), ("bob", 2, False), (None, 0, False), (None, 0, True)):
        assert counted(*args) == list(counted.__wrapped__(*args))
    assert counted("bob", 1, False) == [(ids[1], 1, bob.user.created_at)]


def test_related_rows_come_in_the_one_statement(ann, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert tokens_of([ann.user.pk], ann.user.created_at)[0].user.username == "ann"


def test_a_query_that_changes_its_argument_is_refused(db):
    with pytest.raises(AssertionError, match="changes or drops"):
        compiled(lambda name: User.objects.filter(username=name.upper()))("ann")
