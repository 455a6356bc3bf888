"""Who may hear of a tournament at this moment.

The rules are those of a GET. Followers with the same part in a tournament get the same answer from them, so they
are asked once for each part, and the number of queries does not grow with the number of followers.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from copy import copy
from functools import cache, cached_property, partial
from typing import Any, NamedTuple, cast
from uuid import UUID

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from tournaments.models import Entry, Invitation, Tournament
from tournaments.permissions import is_entered, may_see
from tournaments.selectors import SeenTournament, seen_by
from tournaments.series.selectors import members
from tournaments.standings.visibility import may_see_standings
from tournaments.stream.followers import Follower, Followers
from vegas.accounts.models import User
from vegas.db.batches import batches

#: SQLite takes only so many values in a query.
_PLAYERS_AT_ONCE = 10_000

Rule = Callable[[User | None, SeenTournament], bool]


class Part(NamedTuple):
    """What `selectors.seen_by` adds to a tournament."""

    entry_status: str | None = None
    invited: bool = False
    organizing: bool = False


class Audience:
    """The followers of one tournament who may see it."""

    def __init__(self, tournament: Tournament, parts: dict[Part, list[Follower]]) -> None:
        self.tournament = tournament
        groups = ((self._seen_with(part), followers) for part, followers in parts.items())
        self._groups = [(seen, followers) for seen, followers in groups if may_see(seen)]

    @cached_property
    def everyone(self) -> set[Follower]:
        return {follower for _, followers in self._groups for follower in followers}

    @cached_property
    def organizers(self) -> set[Follower]:
        return {follower for seen, followers in self._groups if seen.organizing for follower in followers}

    @cached_property
    def seeing_standings(self) -> set[Follower]:
        return self.allowed_by(may_see_standings)

    def allowed_by(self, rule: Rule) -> set[Follower]:
        allowed = set()
        for seen, followers in self._groups:
            alike: dict[Hashable, list[Follower]] = defaultdict(list)
            for follower in followers:
                alike[self._difference(seen, follower.viewer)].append(follower)
            for same in alike.values():
                if rule(same[0].viewer, seen):
                    allowed.update(same)
        return allowed

    def _difference(self, seen: SeenTournament, viewer: User | None) -> Hashable:
        """What else a rule may read about a viewer: who an organizer is, and how far an entrant has played."""
        if viewer is None:
            return None
        if seen.organizing:
            return viewer.pk
        if is_entered(seen) and seen.standings == Tournament.Standings.AFTER_PLAY and not seen.is_closed:
            return self._play.get(viewer.pk, viewer.pk)
        return "signed in"

    @cached_property
    def _play(self) -> dict[UUID, Hashable]:
        """By entrant, the games that they have ended and the attempts that they were granted."""
        ended = Q(attempts__game__finished_at__isnull=False) | Q(attempts__game__deadline__lte=timezone.now())
        counting = Q(attempts__deal_number__in=self.tournament.deals.filter(void=False).values("number"))
        players = {follower.viewer.pk for follower in self.everyone if follower.viewer}
        entries = self.tournament.entries.annotate(ended=Count("attempts", filter=ended & counting))
        rows = rows_among(entries.values_list("player", "ended", "extra_attempts"), "player", players)
        return {id: (count, str(extra)) for id, count, extra in rows}

    def _seen_with(self, part: Part) -> SeenTournament:
        seen = copy(self.tournament)
        vars(seen).update(part._asdict())
        return cast(SeenTournament, seen)


def audiences_of(tournament_ids: Collection[UUID], followers: Followers) -> dict[UUID, Audience]:
    """Those who follow each tournament by its id, and those whose own it is."""
    if not tournament_ids:
        return {}
    tournaments = Tournament.objects.in_bulk(tournament_ids)
    players = followers.by_player.keys()
    entries = _rows(Entry.objects.all(), "tournament", "player", tournaments, players, "status")
    invitations = _rows(Invitation.objects.all(), "tournament", "player", tournaments, players, "pending")
    co_organizers = _rows(Tournament.co_organizers.through.objects.all(), "tournament", "user", tournaments, players)
    in_series = _rows(members(), "series__occurrences__tournament", "player", tournaments, players)
    parts_of_admin = cache(partial(_parts_of_admin, list(tournaments)))

    def audience(tournament: Tournament) -> Audience:
        status, invited = entries[tournament.pk], invitations[tournament.pk]
        organizers = {tournament.organizer_id, *co_organizers[tournament.pk]}
        own = [
            *organizers,
            *(id for id in status if status[id] != Entry.Status.REMOVED),
            *(id for id, pending in invited.items() if pending),
            *in_series[tournament.pk],
        ]
        listening = set(followers.by_tournament.get(tournament.pk, ()))
        listening.update(*(followers.by_player.get(id, ()) for id in own if id))
        parts = defaultdict(list)
        for follower in listening:
            if follower.viewer is None:
                # A projector's key shows what an invitation does.
                part = Part(invited=follower.invite_code == tournament.invite_code)
            elif follower.viewer.is_superuser:
                part = parts_of_admin(follower.viewer.pk)[tournament.pk]
            else:
                id = follower.viewer.pk
                part = Part(status.get(id), id in invited, id in organizers)
            parts[part].append(follower)
        return Audience(tournament, parts)

    return {id: audience(tournament) for id, tournament in tournaments.items()}


def _rows(
    rows: QuerySet[Any],
    tournament: str,
    player: str,
    ids: Collection[UUID],
    players: Collection[UUID],
    value: str = "pk",
) -> dict[UUID, dict[UUID, Any]]:
    """By tournament and player, one value of each row."""
    found: dict[UUID, dict[UUID, Any]] = defaultdict(dict)
    rows = rows.filter(**{f"{tournament}__in": list(ids)}).values_list(tournament, player, value)
    for tournament_id, player_id, wanted in rows_among(rows, player, players):
        found[tournament_id][player_id] = wanted
    return found


def rows_among(rows: QuerySet[Any, Any], field: str, players: Collection[UUID]) -> list[Any]:
    """Those of these players, and maybe others. It costs as much as the smaller of the field and the players."""
    if not players:
        return []
    most = len(players) + 100
    found = list(rows[:most])
    if len(found) < most:
        return found
    return [row for some in batches(players, _PLAYERS_AT_ONCE) for row in rows.filter(**{f"{field}__in": some})]


def _parts_of_admin(tournament_ids: list[UUID], admin_id: UUID) -> dict[UUID, Part]:
    """The account is read again, since it may have lost its rights while the stream was open."""
    seen = seen_by(User.objects.filter(pk=admin_id).first()).filter(pk__in=tournament_ids)
    return {one.pk: Part(one.entry_status, one.invited, one.organizing) for one in seen}
