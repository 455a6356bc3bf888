"""Where a player finished, by the latest revision of each closed tournament."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery

from tournaments.models import Standing, Tournament
from tournaments.people.models import Rating
from tournaments.selectors import visible_to
from vegas.accounts.models import User
from vegas.db.compiled import compiled


def visible(viewer: User | None, tournament_field: str) -> Exists:
    """Filters rows to those whose tournament the viewer may see."""
    return Exists(Tournament.objects.filter(visible_to(viewer), pk=OuterRef(tournament_field)))


def placings(player: User) -> QuerySet[Standing]:
    """The player's record, which no entrant's ruling changes."""
    return _placings(player, Standing.objects.on_record())


def _placings(player: User, rows: QuerySet[Standing]) -> QuerySet[Standing]:
    rated = Rating.objects.filter(
        player=player, closed_at=OuterRef("closed_at"), rated_tournament__tournament=OuterRef("tournament")
    )
    return (
        rows.filter(entry__player=player)
        .select_related("table__tournament")
        .defer("results", "table__spreads")
        .annotate(tournament=F("table__tournament"), closed_at=F("table__tournament__closed_at"))
        .annotate(rating_change=Subquery(rated.values("change")))
    )


def placings_in(player: User, tournament_ids: Collection[UUID]) -> dict[UUID, Standing]:
    """As the tournaments' own standings have them."""
    rows = _final_placings(player.pk, list(tournament_ids))
    return {row.table.tournament_id: row for row in rows}


@compiled
def _final_placings(player_id: UUID, tournament_ids: list[UUID]) -> QuerySet[Standing]:
    return _placings(User(pk=player_id), Standing.objects.final()).filter(entry__tournament__in=tournament_ids)


def meetings(player: User, rival: User) -> QuerySet[Standing]:
    """The player's placings in tournaments that ranked both, with the rival's as `their_rank` and `their_points`."""
    theirs = Standing.objects.filter(
        table=OuterRef("table"), entry__tournament=OuterRef("entry__tournament"), entry__player=rival
    )
    both = placings(player).annotate(
        their_rank=Subquery(theirs.values("rank")), their_points=Subquery(theirs.values("points"))
    )
    return both.filter(their_rank__isnull=False)


def head_to_head(player: User, rival: User) -> dict[str, int]:
    outcomes = {"wins": "rank__lt", "losses": "rank__gt", "ties": "rank"}
    counts = {name: Count("rank", filter=Q(**{test: F("their_rank")})) for name, test in outcomes.items()}
    return meetings(player, rival).aggregate(**counts)
