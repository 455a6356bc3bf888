"""Bringing what a guest has played into the full account that they sign in to."""

from collections.abc import Collection
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Game
from tournaments.duels.models import FreeSeat
from tournaments.impartiality import who_ruled
from tournaments.locks import lock_tournament
from tournaments.models import Ruling, Tournament
from tournaments.people.models import GuestEntry, Tally
from tournaments.permissions import barred_among
from tournaments.selectors import organized_by
from tournaments.series.locks import lock_series
from tournaments.series.models import SeasonTable, Series
from tournaments.services import entries
from vegas.accounts.account import lock_account
from vegas.accounts.friends import MAX_FRIENDS
from vegas.accounts.models import Relation, User
from vegas.exceptions import Problem
from vegas.partners.models import AppPlayer


class Merge(NamedTuple):
    games: int
    entries: int
    left_behind: list[Tournament]


def merge_guest(account: User, guest: User) -> Merge:
    """The caller has checked that one person holds both. The guest keeps what may not move, and is signed out."""
    with ExitStack() as locks:
        tournaments = _lock_all(locks, account, guest)
        _require_guest_and_account(account, guest)
        entered = set(guest.entries.values_list("tournament", flat=True))
        staying = _staying(account, [tournament for tournament in tournaments if tournament.pk in entered])
        moving = entered.intersection(tournament.pk for tournament in tournaments) - {each.pk for each in staying}
        kept = entered - moving

        _move_roles(account, guest, kept)
        games = _move_games(account, guest, kept)
        _move_entries(account, guest, moving)
        _move_invitations(account, guest)
        _move_series(account, guest)
        _move_relations(account, guest)
        for id in guest.entries.filter(attempts=None, tournament__is_competition=False).values_list(
            "tournament", flat=True
        ):
            with suppress(Problem):  # so that nothing waits for a guest who is gone
                entries.withdraw(guest, id)
        guest.notices.exclude(tournament__in=kept).update(player=account)
        guest.tokens.all().delete()

        # All that was worked out from the old owners is worked out again.
        Tournament.objects.filter(pk__in=[each.pk for each in tournaments]).update(updated_at=timezone.now())
        seasons = SeasonTable.objects.filter(superseded_at=None, series__occurrences__tournament__in=moving)
        seasons.update(fingerprint="")
        Tally.objects.filter(player__in=[account, guest]).delete()
        return Merge(games, len(moving), staying)


def may_move(account: User, tournament: Tournament) -> bool:
    """Whether a guest's entry may become the account's. Nobody gains a second try, or a seat that they were refused."""
    return not (
        tournament.entries.filter(player=account).exists()
        or barred_among(tournament, [account.pk])
        or who_ruled(tournament, [account.pk])  # those rulings would become an entrant's, and change others' records
        or account.memberships.filter(removed=True, series__occurrences__tournament=tournament).exists()
    )


def _staying(account: User, entered: list[Tournament]) -> list[Tournament]:
    refused = {tournament for tournament in entered if not may_move(account, tournament)}
    # A practice game has one player, so the challenges made from it stay together.
    games = {tournament.source_game_id for tournament in refused} - {None}
    # So do a competition and its rounds.
    wholes = {tournament.competition_id or tournament.pk for tournament in refused}
    return [each for each in entered if (each.competition_id or each.pk) in wholes or each.source_game_id in games]


def _lock_all(locks: ExitStack, account: User, guest: User) -> list[Tournament]:
    """Series, competitions, tournaments, then accounts, as everywhere. Returns those that the guest has a part in."""
    series = Series.objects.filter(Q(organizer=guest) | Q(pk__in=guest.memberships.values("series")))
    for id in sorted(series.values_list("pk", flat=True)):
        locks.enter_context(lock_series(id))
    parts = Q(pk__in=guest.entries.values("tournament")) | Q(pk__in=guest.invitations.values("tournament"))
    found = Tournament.objects.filter(parts | organized_by(guest)).order_by("-is_competition", "pk")
    ids = list(found.values_list("pk", flat=True))
    tournaments = [locks.enter_context(lock_tournament(id)) for id in ids]
    for user in sorted([account, guest], key=lambda user: user.pk):
        user.is_guest = locks.enter_context(lock_account(user)).is_guest
    return tournaments


def _require_guest_and_account(account: User, guest: User) -> None:
    if account.is_guest or not guest.is_guest:
        raise Problem("conflict", "Only a guest can be brought along, and only into a full account.")
    if AppPlayer.objects.filter(player=guest).exists():
        raise Problem("conflict", "That player belongs to an app, which still signs them in.")


def _move_games(account: User, guest: User, kept: Collection[UUID]) -> int:
    staying = Game.objects.filter(attempts__entry__player=guest, attempts__tournament__in=kept)
    return guest.games.exclude(event__in=kept).exclude(pk__in=staying).update(player=account)


def _move_entries(account: User, guest: User, moving: Collection[UUID]) -> None:
    moved = guest.entries.filter(tournament__in=moving)
    played = moved.filter(Q(tournament__rated=True) | Q(tournament__is_duel=True), attempts__isnull=False)
    GuestEntry.objects.bulk_create(GuestEntry(entry=entry) for entry in played.distinct())
    moved.update(player=account)
    FreeSeat.objects.filter(opener=guest, tournament__in=moving).update(opener=account)


def _move_roles(account: User, guest: User, kept: Collection[UUID]) -> None:
    """Before the entries move. Where the account has its own entry, the guest's rulings stay the guest's."""
    own = account.entries.values("tournament")
    apart = Q(tournament__in=kept) | Q(tournament__in=own)
    Ruling.objects.filter(actor=guest).exclude(apart).update(actor=account)
    Ruling.objects.filter(player=guest).exclude(apart).update(player=account)
    guest.organized.exclude(rated=True, pk__in=own).update(organizer=account)
    co_organizing = Tournament.co_organizers.through.objects.exclude(tournament__rated=True, tournament__in=own)
    for roles in (co_organizing, Tournament.insiders.through.objects, Tournament.former_entrants.through.objects):
        _hand_over(roles.all(), "user", "tournament", account, guest)


def _move_invitations(account: User, guest: User) -> None:
    _hand_over(account.invitations.model.objects.all(), "player", "tournament", account, guest)
    guest.invitations.update(pending=False, waiting_since=None)
    answered = account.invitations.filter(tournament__in=account.entries.values("tournament"))
    answered.update(pending=False, waiting_since=None)


def _move_series(account: User, guest: User) -> None:
    guest.organized_series.update(organizer=account)
    _hand_over(account.memberships.model.objects.all(), "player", "series", account, guest)
    guest.memberships.filter(removed=False).delete()  # or each later round would enter the guest too


def _hand_over(rows: QuerySet[Any], owner: str, thing: str, account: User, guest: User) -> None:
    """The guest's rows, except where the account has its own for the same thing."""
    own = rows.filter(**{owner: account}).values(thing)
    rows.filter(**{owner: guest}).exclude(**{f"{thing}__in": own}).update(**{owner: account})


def _move_relations(account: User, guest: User) -> None:
    """Where the account and someone have already said something about each other, that stands."""

    def others(user: User) -> set[UUID]:
        given = user.relations.values_list("other", flat=True)
        return {*given, *user.relations_received.values_list("player", flat=True)}

    room = max(0, MAX_FRIENDS - account.relations.count())
    new = sorted(others(guest) - others(account) - {account.pk})[:room]
    guest.relations.filter(other__in=new).update(player=account)
    guest.relations_received.filter(player__in=new).update(other=account)
    Relation.objects.filter(Q(player=guest) | Q(other=guest)).delete()
