"""What an organizer can do to a tournament or a player."""

from dataclasses import replace
from datetime import timedelta
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tournaments import selectors, tasks
from tournaments.desk import personal_links, recovery
from tournaments.desk.admin import formatting
from tournaments.desk.admin.forms.fields import LocalTimeField, ReasonField, UsernamesField, in_zone, on_the_clock
from tournaments.desk.admin.views.base import tournament_page
from tournaments.desk.admin.views.confirmation import Action, confirm_in_tournament, get_action
from tournaments.desk.verification import jobs
from tournaments.models import Tournament
from tournaments.selectors import SeenTournament
from tournaments.services import closing, entries, races, rulings
from tournaments.services import tournaments as tournament_services
from tournaments.standings import visibility
from vegas.accounts.models import User


def _optional_reason(tournament: Tournament) -> dict[str, forms.Field]:
    return {"reason": ReasonField(required=False)}


class _Deadline(LocalTimeField):
    def __init__(self, tournament: Tournament) -> None:
        self.zone = tournament.time_zone
        super().__init__(
            label="New deadline",
            initial=on_the_clock(tournament.closes_at + timedelta(minutes=30), self.zone),
            help_text=f"In {self.zone}. It now closes on {formatting.moment(tournament.closes_at, self.zone)}.",
        )

    def clean(self, value: Any) -> Any:
        return in_zone(super().clean(value), self.zone)


def _deal_and_reason(tournament: Tournament) -> dict[str, forms.Field]:
    deals = [(deal.number, str(deal)) for deal in tournament.deals.filter(void=False)]
    choice = forms.TypedChoiceField(label="Deal", coerce=int, choices=[("", "Choose one"), *deals])
    return {"deal_number": choice, "reason": ReasonField()}


def _minutes_and_reason(tournament: Tournament) -> dict[str, forms.Field]:
    most = rulings.MAX_EXTRA_SECONDS // 60
    return {"minutes": forms.IntegerField(label="Extra minutes", min_value=1, max_value=most), "reason": ReasonField()}


def _grant_time(actor: User, tournament_id: UUID, player_id: UUID, minutes: int, reason: str) -> None:
    rulings.grant_time(actor, tournament_id, player_id, 60 * minutes, reason)


TOURNAMENT_ACTIONS = {
    "start": Action(
        "Start the race",
        ["It opens after a countdown of five seconds.", "Every player's clock runs from then, ready or not."],
        "The race opens in five seconds.",
        races.start_race,
        _optional_reason,
    ),
    "extend": Action(
        "Extend the deadline",
        [
            "Games being played get the new deadline, within any time limit.",
            "In a race that has its starting time, everyone gets the added time.",
            "Games that have ended stay ended.",
        ],
        "The deadline is extended.",
        rulings.extend,
        lambda tournament: {"closes_at": _Deadline(tournament), "reason": ReasonField()},
    ),
    "close": Action(
        "Close now",
        [
            "Play stops at once. Games being played count as they stand.",
            "The standings become final, and the deals and games open to every player.",
            "It cannot be opened again.",
        ],
        "Play has stopped. The final standings follow in a moment.",
        tasks.close_at_once,
        _optional_reason,
        grave=True,
        stops_play=True,
    ),
    "cancel": Action(
        "Cancel the tournament",
        ["Play stops at once, and there will be no results.", "Players see your reason.", "It cannot be undone."],
        "The tournament is cancelled.",
        closing.cancel,
        grave=True,
        stops_play=True,
    ),
    "void": Action(
        "Void a deal",
        ["The deal counts for nobody, and any games on it end now.", "It cannot be undone."],
        "The deal is void.",
        rulings.void_deal,
        _deal_and_reason,
        grave=True,
        revises=True,
        tab="deals",
    ),
    "unlock": Action(
        "Show me the standings",
        ["You will see the scores from now on. Players still will not.", "You can then never play in this tournament."],
        "You can now see the standings.",
        visibility.unlock_standings,
        _optional_reason,
        tab="standings",
    ),
    "new-link": Action(
        "Replace the invite link",
        ["The present link, code and printed QR code stop working.", "Players who have joined stay in."],
        "There is a new invite link.",
        tournament_services.replace_code,
        _optional_reason,
    ),
    "invite": Action(
        "Invite by username",
        ["Each finds an invitation in their inbox, and can join without the link."],
        "They are invited.",
        entries.invite,
        lambda tournament: {"usernames": UsernamesField()},
        tab="players",
    ),
    "reverify": Action(
        "Re-verify the games",
        [
            "Every stored game is played again from its moves, and compared with its stored result.",
            "Any difference is reported. Nothing is changed, and play can go on meanwhile.",
        ],
        "The games are being checked.",
        jobs.start,
        _optional_reason,
        tab="fair-play",
    ),
}

PLAYER_ACTIONS = {
    "new-slip": Action(
        "Issue a new personal link",
        [
            "The old link of {player} stops working.",
            "If it was used but no game was started, whoever used it loses the seat to the new link.",
            "Any extra time and attempts stay with the seat.",
        ],
        "",
        personal_links.reissue,
        leads_to=lambda tournament, slip: (
            f"{reverse('admin:desk-slips', args=[tournament.pk])}?player={slip.player_id}"
        ),
    ),
    "recover": Action(
        "Issue a recovery link",
        [
            "Whoever opens the link becomes {player}, here and in every other tournament. Be sure who is asking.",
            "It works once, within a day.",
            "Their other devices stay signed in, are told that you issued it, and can undo it.",
        ],
        "The recovery link for {player} is below.",
        recovery.issue,
    ),
    "grant-attempt": Action(
        "Grant an attempt",
        ["{player} may start one more game on the deal that you choose. Their best game counts."],
        "{player} has one more attempt.",
        rulings.grant_attempt,
        _deal_and_reason,
    ),
    "grant-time": Action(
        "Grant extra time",
        [
            "{player} gets longer for the game in hand and for each later one, but never past the close.",
            "A race stays open that much longer, for them alone.",
        ],
        "{player} has extra time.",
        _grant_time,
        _minutes_and_reason,
    ),
    "disqualify": Action(
        "Disqualify",
        ["{player} leaves the standings and can start no game.", "Their games are kept, so you can reinstate them."],
        "{player} is disqualified.",
        rulings.disqualify,
        grave=True,
        revises=True,
    ),
    "reinstate": Action(
        "Reinstate",
        ["{player} is back in the tournament, and their games count again."],
        "{player} is reinstated.",
        rulings.reinstate,
        revises=True,
    ),
    "remove": Action(
        "Remove",
        ["{player} loses their seat, and cannot join again unless you reinstate them."],
        "{player} is removed.",
        rulings.remove,
        _optional_reason,
        grave=True,
    ),
}


@tournament_page("change")
def on_tournament(request: HttpRequest, tournament: SeenTournament, name: str) -> HttpResponse:
    act = get_action(TOURNAMENT_ACTIONS, name)
    return confirm_in_tournament(request, tournament, act, reverse(f"admin:desk-{act.tab}", args=[tournament.pk]))


@tournament_page("change")
def on_player(request: HttpRequest, tournament: SeenTournament, player_id: UUID, name: str) -> HttpResponse:
    act, player = (
        replace(get_action(PLAYER_ACTIONS, name), tab="players"),
        selectors.entry_of(tournament, player_id).player,
    )
    back = reverse("admin:desk-player", args=[tournament.pk, player_id])
    return confirm_in_tournament(request, tournament, act, back, player, player_id=player_id)
