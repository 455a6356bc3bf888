"""What the outside is told. Each is called inside the transaction that makes it true."""

from collections.abc import Callable, Sequence
from functools import cache

from tournaments.models import Attempt, Entry, Tournament
from tournaments.webhooks import outbox, payloads
from tournaments.webhooks.models import Event
from vegas.accounts.models import User


def opened(tournament: Tournament) -> None:
    _announce(Event.OPENED, tournament, lambda: [payloads.of_tournament(tournament)])


def entered(tournament: Tournament, entries: Sequence[Entry]) -> None:
    def describe() -> list[payloads.Data]:
        players = User.objects.in_bulk([entry.player_id for entry in entries])
        return [payloads.of_entry(tournament, players[entry.player_id]) for entry in entries]

    _announce(Event.ENTERED, tournament, describe)


def games_finished(attempts: Sequence[Attempt]) -> None:
    """Attempts of any tournaments, with `tournament` and `game` loaded."""
    listening = outbox.listeners(Event.FINISHED, {attempt.tournament for attempt in attempts})
    heard = [attempt for attempt in attempts if attempt.tournament_id in listening]
    # Not a prefetch, which SQLite refuses from 1,000 rows up.
    entries = Entry.objects.select_related("player").in_bulk({attempt.entry_id for attempt in heard})
    scores_show_to = cache(payloads.scores_show_to)
    messages = (
        (endpoint, payloads.of_game(a, entries[a.entry_id], scores_show=scores_show_to(endpoint.owner, a.tournament)))
        for a in heard
        for endpoint in listening[a.tournament_id]
    )
    outbox.store(Event.FINISHED, messages)


def closed(tournament: Tournament) -> None:
    _announce(Event.CLOSED, tournament, lambda: [payloads.of_results(tournament)])


def revised(tournament: Tournament) -> None:
    _announce(Event.REVISED, tournament, lambda: [payloads.of_results(tournament)])


def _announce(event: Event, tournament: Tournament, describe: Callable[[], list[payloads.Data]]) -> None:
    if endpoints := outbox.listeners(event, [tournament]).get(tournament.pk):
        outbox.store(event, ((endpoint, data) for data in describe() for endpoint in endpoints))
