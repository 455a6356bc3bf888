"""Flags for organizers to look at after the close. They prove nothing and ban nobody."""

from collections import defaultdict
from collections.abc import Iterator
from hashlib import blake2b
from uuid import UUID

from django.db.models import F, QuerySet, Value

from games.analysis import near_par
from games.analysis.jobs import expert_game, known_pars, order_pars
from games.analysis.models import Par
from tournaments.locks import lock_as_organizer, lock_tournament
from tournaments.models import Attempt, Flag, Ruling, Tournament, TournamentDeal
from tournaments.permissions import require_closed
from tournaments.selectors import deals_of
from vegas.accounts.models import User
from vegas.exceptions import NotFound

#: Obvious moves make honest logs agree for a while, so only a long match counts.
LONG_LOG = 60
#: Sustained over a game of at least LONG_LOG moves.
MOVES_A_SECOND = 5


def raise_flags(tournament: Tournament) -> None:
    """Raise a closed tournament's flags, once. Does nothing until the solver has answered."""
    deals = deals_of(tournament)
    pars = known_pars([numbered.deal for numbered in deals], tournament.rules)
    if None in pars:
        order_pars([numbered.deal for numbered in deals], tournament.rules, tournament.organizer, urgent=False)
        return
    solved = {deal.number: (deal, par) for deal, par in zip(deals, pars, strict=True) if par}
    near = _near_par(tournament, solved)
    if near is None:
        return
    flags = [*_same_logs(tournament), *_fast_games(tournament), *near]
    with lock_tournament(tournament.pk):
        if Tournament.objects.filter(pk=tournament.pk, flags_checked=False).update(flags_checked=True):
            Flag.objects.bulk_create(flags, batch_size=1000)


def review_flag(actor: User, tournament_id: UUID, flag_id: UUID, verdict: str, reason: str) -> Flag:
    """Record a verdict. Upholding a flag does not disqualify: that is a ruling of its own."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        require_closed(tournament)
        flag = tournament.flags.select_related("entry__player").filter(pk=flag_id).first()
        if flag is None:
            raise NotFound("flag")
        flag.verdict = verdict
        flag.save()
        detail = f"{flag}: {verdict}."
        tournament.rulings.create(
            actor=actor, action=Ruling.Action.REVIEW_FLAG, player=flag.entry.player, detail=detail, reason=reason
        )
        return flag


def _attempts(tournament: Tournament) -> QuerySet[Attempt]:
    return Attempt.objects.filter(tournament=tournament).order_by("pk")


def _flag(tournament: Tournament, entry_id: int, game_id: UUID, kind: str, detail: str) -> Flag:
    return Flag(tournament=tournament, entry_id=entry_id, game_id=game_id, kind=kind, detail=detail)


def _same_logs(tournament: Tournament) -> Iterator[Flag]:
    long_games = _attempts(tournament).filter(game__move_count__gte=LONG_LOG)
    alike: dict[tuple[int, int, bytes], dict[int, UUID]] = defaultdict(dict)
    for entry, game, deal, log in long_games.values_list("entry", "game", "deal_number", "game__log").iterator():
        moves = log.split()
        # Anyone who only turns the stock over has the same log.
        if sum(">" in move for move in moves) >= LONG_LOG // 3:
            alike[deal, len(moves), blake2b(log.encode(), digest_size=12).digest()][entry] = game
    for (deal, length, _), games in alike.items():
        if len(games) > 1:
            detail = f"{len(games)} players made the same {length} moves on deal {deal}."
            yield from (_flag(tournament, entry, game, Flag.Kind.SAME_LOG, detail) for entry, game in games.items())


def _fast_games(tournament: Tournament) -> Iterator[Flag]:
    if tournament.play == Tournament.Play.OFFLINE:
        return
    long_games = _attempts(tournament).filter(game__move_count__gte=LONG_LOG)
    # A race's clock was running before its player turned up, so there the first move starts the count.
    times = F("game__log_times") if tournament.is_race else Value("0")
    facts = long_games.values_list(
        "entry", "game", "deal_number", "game__move_count", "game__started_at", "game__moved_at", times
    )
    for entry, game, deal, moves, started, last_move, milliseconds in facts.iterator():
        waited = int(milliseconds.partition(" ")[0] or 0) / 1000
        seconds = (last_move - started).total_seconds() - waited
        if moves > MOVES_A_SECOND * seconds:
            yield _flag(tournament, entry, game, Flag.Kind.PACE, f"{moves} moves in {seconds:.1f} s on deal {deal}.")


def _near_par(tournament: Tournament, solved: dict[int, tuple[TournamentDeal, Par]]) -> list[Flag] | None:
    """Players who came near par too often where seen cards do not lead there. None until the expert has played."""
    rules = tournament.rules
    if tournament.play == Tournament.Play.OFFLINE or rules.undo == "unlimited" or rules.thoughtful:
        return []
    pars = {number: par.cards for number, (_, par) in solved.items() if par.exact and near_par.may_tell(par.cards)}
    suspects = _suspects(tournament, pars)
    if not suspects:
        return []
    experts = {number: expert_game(solved[number][0].deal, rules, None, urgent=False) for number in pars}
    if any(game.done_at is None for game in experts.values()):
        return None
    marks = {
        number: mark
        for number, game in experts.items()
        if game.cards is not None
        and (mark := near_par.mark_of(solved[number][0].deal.open(), rules, pars[number], game.cards))
    }
    flags = []
    for entry, results in suspects.items():
        hits = sorted(number for number, (_, cards) in results.items() if number in marks and cards >= marks[number])
        if near_par.is_unlikely(len(hits), len(marks), rules):
            numbers = ", ".join(map(str, hits))
            detail = f"Near par on {len(hits)} of the {len(marks)} deals where seen cards do not lead there: {numbers}."
            flags.append(_flag(tournament, entry, results[hits[0]][0], Flag.Kind.NEAR_PAR, detail))
    return flags


def _suspects(tournament: Tournament, pars: dict[int, int]) -> dict[int, dict[int, tuple[UUID, int]]]:
    """By entry and deal, the games near par and their cards, for those with enough of them to be flagged."""
    near: dict[int, dict[int, tuple[UUID, int]]] = defaultdict(dict)
    # A later attempt has seen the cards.
    first = _attempts(tournament).filter(number=1, deal_number__in=pars)
    for entry, game, number, cards in first.values_list("entry", "game", "deal_number", "game__cards").iterator():
        if cards >= near_par.NEAR * pars[number]:
            near[entry][number] = game, cards
    rules = tournament.rules
    return {entry: games for entry, games in near.items() if near_par.is_unlikely(len(games), len(games), rules)}
