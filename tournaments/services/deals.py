"""Giving a tournament its deals, at once or when the solver has chosen or proved them."""

from collections.abc import Sequence
from uuid import UUID

from django.utils import timezone

from games import klondike
from games.analysis import deal_pool, jobs, quotas
from games.analysis.models import Difficulty
from games.models import Deal
from tournaments.locks import lock_tournament
from tournaments.models import Tournament, TournamentDeal
from tournaments.selectors import deals_of
from tournaments.services import announcements, closing, event_log, race_times
from vegas.exceptions import Invalid


def named_deals(tournament: Tournament) -> list[klondike.Deal] | None:
    return [numbered.deal.open() for numbered in deals_of(tournament)] if tournament.named_deals else None


def assign_deals(tournament: Tournament, named: Sequence[klondike.Deal] | None) -> None:
    """Replace the deals of a tournament in which nobody has played. The caller holds its lock."""
    if tournament.difficulty != Difficulty.ANY or tournament.ranking == "par":
        quotas.check_quota(tournament.organizer)
    Deal.objects.filter(pk__in=list(tournament.deals.values_list("deal", flat=True))).delete()
    deal_pool.cancel_orders(tournament.pk)
    tournament.state = Tournament.State.PREPARING
    if game := tournament.source_game:
        # A copy under the same commitment, since the original is already revealed to its player.
        copy = Deal.objects.get(pk=game.deal_id)
        copy.pk, copy.revealed = None, False
        _attach(tournament, [copy])
    elif named:
        _attach(tournament, [Deal.of(deal) for deal in named])
    _advance(tournament)
    tournament.save()
    announce_if_open(tournament)


def open_if_prepared(tournament_id: UUID) -> None:
    """Open a preparing tournament if the solver has answered, or cancel it if it cannot open."""
    with lock_tournament(tournament_id) as tournament:
        if tournament.state != Tournament.State.PREPARING:
            return
        if tournament.closes_at <= timezone.now():
            closing.mark_cancelled(tournament, None, "Its deals were not ready by its deadline.")
            return
        try:
            _advance(tournament)
        except Invalid as refusal:
            closing.mark_cancelled(tournament, None, refusal.errors["deals"][0])
        if tournament.state == Tournament.State.READY:
            if tournament.is_race and tournament.opens_at <= timezone.now():
                race_times.count_down(tournament)  # its clock must not have run while there was nothing to play
            tournament.save()
            event_log.changed(tournament)
            announce_if_open(tournament)


def announce_if_open(tournament: Tournament) -> None:
    has_opened = tournament.status in ("open", "closing") and not tournament.awaiting_start
    if has_opened and not tournament.opening_announced:
        tournament.opening_announced = True
        announcements.plan_reminder(tournament)
        tournament.save(update_fields=["opening_announced", "remind_at"])
        event_log.opened(tournament)
        announcements.opened(tournament)


def _advance(tournament: Tournament) -> None:
    by_par = tournament.ranking == "par"
    if not tournament.deals.exists():
        found = deal_pool.take_deals(
            tournament.pk,
            tournament.organizer,
            tournament.rules,
            tournament.difficulty,
            tournament.deal_count,
            proved=by_par,
        )
        if found is None:
            return
        _attach(tournament, found)
    if not by_par or _fix_pars(tournament):
        tournament.state = Tournament.State.READY


def _attach(tournament: Tournament, deals: list[Deal]) -> None:
    Deal.objects.bulk_create(deals)
    TournamentDeal.objects.bulk_create(
        TournamentDeal(tournament=tournament, number=number, deal=deal) for number, deal in enumerate(deals, 1)
    )
    # Solved while the tournament runs, so that par is there at the close. A duel's waits until someone asks.
    if not tournament.is_duel:
        jobs.order_pars(deals, tournament.rules, tournament.organizer, urgent=tournament.ranking == "par")


def _fix_pars(tournament: Tournament) -> bool:
    deals = deals_of(tournament)
    pars = jobs.known_pars([numbered.deal for numbered in deals], tournament.rules)
    for numbered, par in zip(deals, pars, strict=True):
        if par and not par.exact:
            advice = "Name another deal, or use another ranking."
            raise Invalid.field("deals", f"The par of deal {numbered.number} cannot be proved within budget. {advice}")
        numbered.par = par.cards if par else None
    if None in pars:
        jobs.order_pars([numbered.deal for numbered in deals], tournament.rules, tournament.organizer, urgent=True)
        return False
    TournamentDeal.objects.bulk_update(deals, ["par"])
    return True
