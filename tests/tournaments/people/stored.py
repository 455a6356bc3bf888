"""Closed, rated tournaments written straight into the database, for when there must be many or they must be big."""

from django.utils import timezone

from games import klondike
from games.models import Deal, Game
from tournaments.models import Entry, Standing, Table, Tournament
from tournaments.services import event_log


def stored(fields, *, tied=1, with_games=True):
    """One for each list of users, who finish in that order, `tied` of them to a rank."""
    now = timezone.now()
    terms = {"name": "Stored", "rules": klondike.VEGAS, "ranking": "total", "visibility": "public", "rated": True}
    closed = {"opens_at": now, "closes_at": now, "closed_at": now, "state": "closed", "revision": 1}
    events = Tournament.objects.bulk_create(Tournament(**terms, **closed) for _ in fields)
    tables = Table.objects.bulk_create(
        Table(tournament=event, final=True, as_of=now, size=len(field))
        for event, field in zip(events, fields, strict=True)
    )
    seats = [(table, *seat) for table, field in zip(tables, fields, strict=True) for seat in enumerate(field)]
    entries = Entry.objects.bulk_create(
        (Entry(tournament_id=table.tournament_id, player=user) for table, _, user in seats), batch_size=5000
    )
    Standing.objects.bulk_create(
        (
            Standing(table=table, entry=entry, position=index + 1, rank=index - index % tied + 1, points=0, results="-")
            for (table, index, _), entry in zip(seats, entries, strict=True)
        ),
        batch_size=5000,
    )
    for event in events:
        event_log.closed(event)
    if with_games:
        deal = Deal.secret()
        deal.save()
        game = {"deal": deal, "rules": klondike.VEGAS, "kind": "tournament", "finished_at": now}
        Game.objects.bulk_create(Game(player_id=e.player_id, event=e.tournament_id, **game) for e in entries)
    return events
