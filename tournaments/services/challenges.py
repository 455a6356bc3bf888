"""Challenges and rematches: ordinary tournaments, with their terms and players filled in."""

import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.models import Game
from games.services import games as game_services
from tournaments.locks import lock_tournament
from tournaments.models import Entry, Tournament
from tournaments.permissions import may_publish, may_see, require_closed
from tournaments.selectors import SeenTournament, organizer_ids, seen_by
from tournaments.services import entries, event_log
from tournaments.services.tournaments import create_tournament
from tournaments.services.validation import terms_of
from vegas.accounts.friends import blocked_among
from vegas.accounts.models import User
from vegas.db.locks import locked
from vegas.exceptions import Invalid, Problem

CHALLENGE_LENGTH = timedelta(days=3)
MAX_REMATCH_PLAYERS = 200
TITLE_ENDING = "'s challenge"
_LONGEST_NAME = 120
_REMATCH_ENDING = re.compile(r" \(rematch(?: ([0-9]{1,6}))?\)$")

CAVEATS = {
    "deal_known": "The cards could have been known in advance.",
    "picked_after_play": "The challenger chose this deal after playing it.",
    "played_with_hints": "The challenger played it with hints.",
    "watched": "Spectators see the boards, and could tell a player what lies under a card.",
}
_SET_BY_A_GAME = ("rules", "deals", "deal_count", "difficulty", "play", "time_limit", "opens_at")


@transaction.atomic
def create_with_players(organizer: User, terms: Mapping[str, Any], players: Sequence[str], **origin: Any) -> Tournament:
    """Naming players limits the tournament to them, unless `invited_only` says otherwise."""
    tournament = create_tournament(organizer, {"invited_only": bool(players), **terms}, **origin)
    if players:
        entries.invite(organizer, tournament.pk, players)
    return tournament


@transaction.atomic
def create_challenge(
    challenger: User, terms: Mapping[str, Any], players: Sequence[str] = (), game_id: UUID | None = None
) -> Tournament:
    """With `game_id`, on the deal of a finished practice game, which becomes the challenger's entry."""
    usual: dict[str, Any] = {"name": challenger.display_name + TITLE_ENDING}
    if terms.get("start") != Tournament.Start.TOGETHER:
        usual["closes_at"] = max(terms.get("opens_at", timezone.now()), timezone.now()) + CHALLENGE_LENGTH
    if terms.get("ranking") != "par" and terms.get("watch", Tournament.Watch.NONE) == Tournament.Watch.NONE:
        usual["standings"] = Tournament.Standings.AFTER_PLAY
    game = _game_to_beat(challenger, game_id, terms) if game_id else None
    if game:
        usual |= {"rules": game.rules, "deals": [game.deal.open()]}
    tournament = create_with_players(challenger, {**usual, **terms}, players, is_challenge=True, source_game=game)
    entries.join(challenger, tournament.pk)
    if game:
        entry = tournament.entries.get(player=challenger)
        entry.attempts.create(tournament=tournament, deal_number=1, number=1, game=game)
        # Others on this game gain a caveat, so their ETags must change.
        running = Tournament.objects.filter(source_game=game, closes_at__gt=timezone.now())
        running.update(updated_at=timezone.now())
    return tournament


def challenge_once(
    challenger: User, terms: Mapping[str, Any], players: Sequence[str], game_id: UUID | None
) -> Tournament:
    """The challenge that is still open on that game, or else a new one. A twin would mark both deals as known."""
    with locked(f"challenge:{challenger.pk}"):
        made = challenger.organized.filter(Tournament.with_status("open"), source_game=game_id).order_by("created_at")
        return (made.first() if game_id else None) or create_challenge(challenger, terms, players, game_id)


def _game_to_beat(challenger: User, game_id: UUID, terms: Mapping[str, Any]) -> Game:
    if clashing := [name for name in _SET_BY_A_GAME if name in terms]:
        raise Invalid({name: ["A challenge to beat a game takes this from the game."] for name in clashing})
    if terms.get("start") == Tournament.Start.TOGETHER:
        raise Invalid.field("start", "That game has been played already, so it cannot be part of a race.")
    game = game_services.own_game(challenger, game_id)
    if game.kind != Game.Kind.PRACTICE:
        raise Invalid.field("game", "Only a practice game can become a challenge.")
    if game.finished_at is None:
        raise Problem("not_finished", "Finish the game before challenging anyone to beat it.")
    return game


def caveats_of(tournament: Tournament) -> list[str]:
    """The keys of `CAVEATS` that an invitee should be told."""
    game = tournament.source_game
    applies = {
        "deal_known": _was_known(tournament, game) if game else not tournament.secret_deals,
        "picked_after_play": game,
        "played_with_hints": game and game.hints,
        "watched": tournament.watch == Tournament.Watch.BOARDS,
    }
    return [caveat for caveat, holds in applies.items() if holds]


def _was_known(challenge: Tournament, game: Game) -> bool:
    """Finishing showed the challenger every card, which a second attempt can use. Another challenge shows them too."""
    others = (attempt.tournament for attempt in game.attempts.all() if attempt.tournament_id != challenge.pk)
    dealt_elsewhere = any(other.created_at < challenge.closes_at for other in others)
    return not game.deal.picked_by_server or challenge.attempts > 1 or dealt_elsewhere


def rematch(asker: User, seen: SeenTournament) -> tuple[Tournament, bool]:
    """The same tournament on fresh deals, with the same people entered, and whether it is new."""
    if not (seen.organizing or seen.entry_status == Entry.Status.ENTERED):
        raise Problem("not_entered", "Only an entrant or organizer can ask for a rematch.")
    with lock_tournament(seen.pk) as old:
        require_closed(old)
        if existing := old.rematch:
            _show_rematch(asker, existing)
            return existing, False
        if old.competition_id:
            raise Problem("conflict", "A round of a competition has no rematch. Challenge your rival by name.")
        if old.is_duel:
            raise Problem("conflict", "A duel has no rematch. Ask for another duel, or challenge your rival by name.")
        if old.organizer_id is None or old.entrant_count > MAX_REMATCH_PLAYERS:
            raise Problem("conflict", f"A rematch is for a player's own tournament of up to {MAX_REMATCH_PLAYERS}.")
        stayed = old.entries.filter(status=Entry.Status.ENTERED, player__is_active=True).order_by("pk")
        stayed = stayed.filter(player__in=User.objects.known_to(asker))
        people = list(stayed.values_list("player", flat=True))
        organizers = organizer_ids(old) - {asker.pk, *people}
        blocked = blocked_among(asker, [*people, *organizers])
        # Never rated, since whoever asks both organizes it and plays.
        own = {"name": _rematch_name(old.name), "rated": False}
        if not old.is_race:  # which, with no times, waits for its host
            own["closes_at"] = timezone.now() + _length(old)
        if old.listing == Tournament.Listing.UNLISTED or not may_publish(asker):
            own["visibility"] = Tournament.Visibility.PRIVATE
        new = create_tournament(asker, terms_of(old) | own, rematch_of=old, is_challenge=old.is_challenge)
        entries.enter(new.pk, [id for id in people if id not in blocked], by=asker)
        entries.admit(new, organizers - blocked)
        old.save()  # it now names its rematch, so its ETag must change
        event_log.changed(old)
        return new, True


def _show_rematch(asker: User, rematch: Tournament) -> None:
    """To someone who has a part in the old tournament and none in the new one, such as an organizer named since."""
    with lock_tournament(rematch.pk):
        seen = seen_by(asker).get(pk=rematch.pk)
        if may_see(seen):
            return
        if seen.entry_status == Entry.Status.REMOVED or blocked_among(asker, organizer_ids(rematch)):
            raise Problem("conflict", "Its rematch is being played without you. Start a new challenge instead.")
        entries.admit(rematch, [asker.pk])


def _rematch_name(name: str) -> str:
    """Friday, then Friday (rematch), then Friday (rematch 2)."""
    ending = " (rematch)"
    if earlier := _REMATCH_ENDING.search(name):
        name, ending = name[: earlier.start()], f" (rematch {int(earlier[1] or 1) + 1})"
    return name[: _LONGEST_NAME - len(ending)] + ending


def _length(tournament: Tournament) -> timedelta:
    """As planned, since it may have closed early."""
    start = max(tournament.opens_at, tournament.created_at)
    return max((tournament.planned_close or tournament.closes_at) - start, timedelta(minutes=1))
