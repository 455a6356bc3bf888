"""What re-verification compares. A difference says what is wrong but never the value, which may be a secret."""

from collections.abc import Iterator
from itertools import zip_longest

from django.utils import timezone

from games import klondike
from games.models import Deal
from tournaments.desk.models import Difference
from tournaments.models import Attempt, Standing, Tournament
from tournaments.models.standings import write_results
from tournaments.selectors import deals_of
from tournaments.standings.ranking import rank
from tournaments.standings.results import format_of, results_of

Kind = Difference.Kind


def check_games(tournament: Tournament, first_attempt: int, last_attempt: int) -> Iterator[Difference]:
    """Replay each game on the tournament's own deal and rules."""
    deals = {numbered.number: (numbered.deal.commitment, _opened(numbered.deal)) for numbered in deals_of(tournament)}
    attempts = Attempt.objects.filter(tournament=tournament, pk__range=(first_attempt, last_attempt)).order_by("pk")
    stored = ("deal__commitment", "rules", "started_at", "log", "cards", "move_count", "snapshot")
    for number, game, commitment, rules, started_at, *record in attempts.values_list(
        "deal_number", "game", *(f"game__{field}" for field in stored)
    ):
        expected, deal = deals[number]
        if (commitment, rules) != (expected, tournament.rules):
            fault = "It was not played on the tournament's deal and rules."
        elif tournament.is_race and started_at != tournament.opens_at:
            fault = "Its clock did not start when the race opened."
        else:
            fault = _replay_fault(deal, rules, *record) if deal else "Its deal cannot be read."
        if fault:
            yield Difference(kind=Kind.GAME, deal_number=number, game_id=game, detail=fault)


def _replay_fault(
    deal: klondike.Deal, rules: klondike.Rules, log: str, cards: int, move_count: int, snapshot: bytes
) -> str:
    try:
        position, _, refusal = klondike.replay(deal, log, rules)
    except klondike.Malformed:
        return "Its log holds text that is not a move."
    if refusal:
        return "Its log holds an illegal move."
    agrees = {
        "card count": position.cards == cards,
        "move count": position.move_count == move_count,
        "position": klondike.snapshot(position) == bytes(snapshot),
    }
    wrong = [what for what, same in agrees.items() if not same]
    return f"What is stored does not follow from its log: {', '.join(wrong)}." if wrong else ""


def check_deals(tournament: Tournament) -> Iterator[Difference]:
    for numbered in deals_of(tournament):
        if fault := _deal_fault(numbered.deal):
            yield Difference(kind=Kind.DEAL, deal_number=numbered.number, detail=fault)


def _deal_fault(stored: Deal) -> str:
    deal = _opened(stored)
    if deal is None:
        return "Its stored cards are not a deck."
    if deal.layout.commitment(stored.salt) != stored.commitment:
        return "Its cards do not match its commitment."
    name = {"seed": stored.seed} if stored.seed else {"pysol": stored.pysol}
    try:
        if not any(name.values()) or klondike.read_deal(name).layout == deal.layout:
            return ""
    except klondike.Malformed:
        return "Its seed or number cannot be read."
    return "Its cards do not follow from its seed or number."


def _opened(stored: Deal) -> klondike.Deal | None:
    try:
        return stored.open()
    except klondike.Malformed:
        return None


def check_standings(tournament: Tournament) -> Iterator[Difference]:
    """Rank a closed tournament afresh. It holds no lock, and starts again if a revision comes meanwhile."""
    while tournament.is_closed:
        revision, fault = tournament.revision, _standings_fault(tournament)
        tournament.refresh_from_db()
        if tournament.revision == revision:
            if fault:
                yield Difference(kind=Kind.STANDINGS, detail=fault)
            return


def _standings_fault(tournament: Tournament) -> str:
    table = tournament.tables.filter(final=True, superseded_at=None).first()
    if table is None:
        return "No final standings are stored."
    ranked = rank(format_of(tournament), results_of(tournament, timezone.now()))
    fresh = ((row.player, row.rank, row.points, write_results(row.counted)) for row in ranked.rows)
    stored = Standing.objects.filter(table=table).order_by("position").values_list("entry", "rank", "points", "results")
    wrong = [place for place, (a, b) in enumerate(zip_longest(fresh, stored.iterator()), 1) if a != b]
    if wrong:
        return f"Rows that differ from a fresh ranking: {len(wrong)}, starting with row {wrong[0]}."
    spreads = {str(deal): spread for deal, spread in ranked.spreads.items()}
    if (table.size, table.spreads, table.absent_points) != (len(ranked.rows), spreads, ranked.absent_points):
        return "The stored size of the field or spread of scores differs from a fresh ranking."
    return ""
