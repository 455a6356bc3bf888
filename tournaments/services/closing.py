"""How a tournament ends."""

import time
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.analysis import deal_pool, jobs
from games.models import Deal, Game
from games.services import games as game_services
from tournaments.locks import lock_as_organizer, lock_tournament
from tournaments.models import Attempt, Entry, Ruling, Tournament
from tournaments.permissions import barred_among, require_games, require_running
from tournaments.selectors import organizer_ids, running_games, unfinished_entries
from tournaments.services import event_log
from tournaments.standings import record_tables, tables
from vegas.accounts.models import User
from vegas.exceptions import Problem


def close(tournament_id: UUID) -> bool:
    """Store the ranks and the closed state together, if the deadline has passed. False if there was nothing to do."""
    with lock_tournament(tournament_id) as tournament:
        if tournament.status != "closing":
            return False
        if tournament.awaiting_start:
            mark_cancelled(tournament, None, "Its host never started it.")
            return False
        # No game can start under this lock, and no deadline is later than the tournament's.
        game_services.finish_overdue(_games(tournament))
        deals = Deal.objects.filter(pk__in=tournament.deals.values("deal"))
        deals.update(revealed=True)
        if not tournament.is_duel:
            jobs.order_pars(list(deals), tournament.rules, tournament.organizer, urgent=True)
        tournament.state, tournament.closed_at, tournament.revision = Tournament.State.CLOSED, timezone.now(), 1
        tournament.may_be_done = False
        tournament.save()
        tables.publish_final(tournament)
        record_tables.publish(tournament)
        event_log.closed(tournament)
        return True


def close_now(actor: User, tournament_id: UUID, reason: str = "") -> Tournament:
    """Make the deadline now. The sweep does the rest."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        require_games(tournament)
        if tournament.status not in ("closing", "closed"):
            require_running(tournament)
            if tournament.state == Tournament.State.PREPARING:
                raise Problem("not_open", "Its deals are still being prepared. Cancel it instead.")
            if tournament.awaiting_start:
                raise Problem("not_open", "This race has not been started. Cancel it instead.")
            _end_now(tournament)
            tournament.rulings.create(actor=actor, action=Ruling.Action.CLOSE, reason=reason)
        return tournament


def cancel(actor: User, tournament_id: UUID, reason: str = "") -> Tournament:
    """End it with no results. Its deals stay unrevealed."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        if tournament.is_closed:
            raise Problem("not_open", "This tournament has closed, and its results stand.")
        if tournament.state != Tournament.State.CANCELLED:
            mark_cancelled(tournament, actor, reason)
        return tournament


def mark_cancelled(tournament: Tournament, actor: User | None, reason: str) -> None:
    tournament.state, tournament.cancel_reason = Tournament.State.CANCELLED, reason
    tournament.awaiting_start = False
    tournament.save()
    game_services.cut_short(_games(tournament), timezone.now())
    deal_pool.cancel_orders(tournament.pk)
    if earlier := tournament.rematch_of:  # which no longer names it as its rematch, so its ETag must change
        Tournament.objects.filter(pk=earlier.pk).update(updated_at=timezone.now())
        event_log.changed(earlier)
    tournament.rulings.create(actor=actor, action=Ruling.Action.CANCEL, reason=reason)
    event_log.cancelled(tournament, by=actor)
    event_log.changed(tournament)


def collect_finished_games(for_seconds: float) -> None:
    """Announce the games that have finished, and mark the tournaments that may have waited only for them."""
    stop = time.monotonic() + for_seconds
    while time.monotonic() < stop and game_services.uncollected().exists():
        with transaction.atomic():
            ids = game_services.collect_finished()
            finished = Attempt.objects.filter(game__in=ids).select_related("tournament", "game")
            attempts = list(finished.defer("game__log", "game__log_times", "game__snapshot"))
            busy = _mark_maybe_done({a.tournament_id for a in attempts if _awaits_no_newcomers(a.tournament)})
            game_services.await_again([a.game_id for a in attempts if a.tournament_id in busy])
            event_log.games_finished([a for a in attempts if a.tournament_id not in busy])
        if busy or not ids:
            return


def _mark_maybe_done(tournament_ids: set[UUID]) -> set[UUID]:
    """Returns those passed over as being changed: an organizer who holds one may be waiting for the games in hand."""
    rows = Tournament.objects.filter(pk__in=tournament_ids).select_for_update(skip_locked=True, no_key=True)
    free = set(rows.values_list("pk", flat=True))
    Tournament.objects.filter(pk__in=free).update(may_be_done=True)
    return tournament_ids - free


def close_early_if_done(tournament: Tournament) -> None:
    """When nobody else is expected and every attempt is spent. The caller holds the tournament's lock."""
    if not _awaits_no_newcomers(tournament):
        return
    if tournament.closes_when_done:
        # An organizer who sets an end to entries means to wait for them.
        roster = tournament.competition or tournament
        waits_for_entries = not tournament.invited_only and roster.entries_close_at and roster.takes_entries
        done = tournament.entrant_count > 1 and not waits_for_entries and _everyone_has_finished(tournament)
    elif tournament.is_race:
        done = _everyone_has_finished(tournament)
    else:
        done = not _expects_someone(tournament) and _every_attempt_is_spent(tournament)
    if done:
        _end_now(tournament)


def check_whether_done(tournament_id: UUID) -> None:
    with lock_tournament(tournament_id) as tournament:
        tournament.may_be_done = False
        tournament.save(update_fields=["may_be_done"])
        close_early_if_done(tournament)


def _awaits_no_newcomers(tournament: Tournament) -> bool:
    """A rematch or a race may admit newcomers, but does not wait for them."""
    has_its_players = tournament.is_full or tournament.invited_only or tournament.rematch_of_id is not None
    return tournament.status == "open" and (has_its_players or tournament.is_race or tournament.closes_when_done)


def _everyone_has_finished(tournament: Tournament) -> bool:
    """This waits for nobody who is out, so a host can end it by removing someone who never came."""
    if running_games(tournament).exists() or not Attempt.objects.filter(tournament=tournament).exists():
        return False
    return not unfinished_entries(tournament).exists()


def _expects_someone(tournament: Tournament) -> bool:
    if tournament.is_full:
        return False
    if tournament.invitations.filter(pending=True).exists():
        return True
    others = ~Q(player=tournament.organizer_id)
    if not (tournament.entries.filter(others).exists() or tournament.invitations.filter(others).exists()):
        return True  # its players have yet to be invited
    # Organizers need no invitation, so each is as good as invited until they join.
    organizers = User.objects.filter(pk__in=organizer_ids(tournament), is_active=True)
    absent = organizers.exclude(entries__tournament=tournament).exclude(invitations__tournament=tournament)
    absent_ids = set(absent.values_list("pk", flat=True))
    return bool(absent_ids - barred_among(tournament, absent_ids).keys())


def _every_attempt_is_spent(tournament: Tournament) -> bool:
    """Even those of a player who is out: after the close, reinstating them could not give their play back."""
    if running_games(tournament).exists():
        return False
    deals = list(tournament.deals.filter(void=False).values_list("number", flat=True))
    entries = tournament.entries.all()
    if tournament.is_full:
        entries = entries.exclude(status=Entry.Status.REMOVED)  # they have no seat to come back to
    spent = Attempt.objects.filter(tournament=tournament, entry__in=entries, deal_number__in=deals)
    granted = entries.exclude(extra_attempts={}).values_list("extra_attempts", flat=True)
    allowed = entries.count() * len(deals) * tournament.attempts
    allowed += sum(extra.get(str(number), 0) for extra in granted for number in deals)
    return 0 < allowed == spent.count()


def _end_now(tournament: Tournament) -> None:
    # The games are held before the clock is read, or a move could get in between the new deadline and its storing.
    list(_games(tournament).filter(finished_at=None).select_for_update(no_key=True).values_list("pk"))
    now = timezone.now()
    tournament.planned_close = tournament.closes_at
    tournament.opens_at, tournament.closes_at = min(tournament.opens_at, now), now
    tournament.save()
    game_services.cut_short(_games(tournament), now)
    event_log.changed(tournament)


def _games(tournament: Tournament) -> QuerySet[Game]:
    return Game.objects.filter(event=tournament.pk, kind=Game.Kind.TOURNAMENT)
