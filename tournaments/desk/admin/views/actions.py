"""What an organizer can do to a tournament or a player."""

from dataclasses import replace
from datetime import timedelta
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tournaments import selectors, tasks
from tournaments.desk import link_mail, personal_links, recovery
from tournaments.desk.admin import formatting
from tournaments.desk.admin.forms.fields import ReasonField, TextField, UsernamesField, ZonedTimeField, on_the_clock
from tournaments.desk.admin.views import competitions
from tournaments.desk.admin.views.base import tournament_page
from tournaments.desk.admin.views.confirmation import Action, confirm_in_tournament, get_action, optional_reason
from tournaments.desk.verification import jobs
from tournaments.models import Tournament
from tournaments.selectors import SeenTournament
from tournaments.services import announcements, closing, entries, labels, races, rulings
from tournaments.services import tournaments as tournament_services
from tournaments.standings import visibility
from vegas.accounts.models import User


def _deadline_and_reason(tournament: Tournament) -> dict[str, forms.Field]:
    zone = tournament.time_zone
    deadline = ZonedTimeField(
        zone,
        label="New deadline",
        initial=on_the_clock(tournament.closes_at + timedelta(minutes=30), zone),
        help_text=f"In {zone}. It now closes on {formatting.moment(tournament.closes_at, zone)}.",
    )
    return {"closes_at": deadline, "reason": ReasonField()}


def _labels_and_reason(tournament: Tournament) -> dict[str, forms.Field]:
    def choice(names: list[str]) -> forms.Field:
        return forms.ChoiceField(required=False, choices=[("", "None"), *zip(names, names, strict=True)])

    offered = {label: choice(getattr(tournament, labels.LISTS[label])) for label in labels.offered_by(tournament)}
    return offered | optional_reason(tournament)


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
        optional_reason,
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
        _deadline_and_reason,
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
        optional_reason,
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
        optional_reason,
        tab="standings",
    ),
    "new-link": Action(
        "Replace the invite link",
        ["The present link, code and printed QR code stop working.", "Players who have joined stay in."],
        "There is a new invite link.",
        tournament_services.replace_code,
        optional_reason,
    ),
    "invite": Action(
        "Invite by username",
        ["Each finds an invitation in their inbox, and can join without the link."],
        "They are invited.",
        entries.invite,
        lambda tournament: {"usernames": UsernamesField()},
        tab="players",
    ),
    "announce": Action(
        "Make an announcement",
        [
            "It shows on the page, and goes to every entrant's inbox.",
            "Those who have asked for mail get it by mail too.",
        ],
        "It is announced.",
        announcements.announce,
        lambda tournament: {"text": TextField(max_length=announcements.MAX_LENGTH)},
    ),
    "mail-links": Action(
        "Mail the personal links",
        ["Each imported guest with an address gets their own link.", "No link is mailed twice."],
        "The links are on their way.",
        link_mail.mail_links,
        optional_reason,
        tab="players",
    ),
    **competitions.ACTIONS,
    "reverify": Action(
        "Re-verify the games",
        [
            "Every stored game is played again from its moves, and compared with its stored result.",
            "Any difference is reported. Nothing is changed, and play can go on meanwhile.",
        ],
        "The games are being checked.",
        jobs.start,
        optional_reason,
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
    "team": Action(
        "Set team or division",
        ["{player} moves, and their points go with them."],
        "{player} is moved.",
        labels.assign,
        _labels_and_reason,
    ),
    "withdraw": competitions.WITHDRAW,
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
        optional_reason,
        grave=True,
    ),
}


@tournament_page("change")
def on_tournament(request: HttpRequest, tournament: SeenTournament, name: str) -> HttpResponse:
    act = get_action(TOURNAMENT_ACTIONS, name)
    return confirm_in_tournament(request, tournament, act, reverse(f"admin:desk-{act.tab}", args=[tournament.pk]))


@tournament_page("change")
def on_player(request: HttpRequest, tournament: SeenTournament, player_id: UUID, name: str) -> HttpResponse:
    act, entry = replace(get_action(PLAYER_ACTIONS, name), tab="players"), selectors.entry_of(tournament, player_id)
    act = replace(act, initial={label: getattr(entry, label) for label in labels.LISTS})
    back = reverse("admin:desk-player", args=[tournament.pk, player_id])
    return confirm_in_tournament(request, tournament, act, back, entry.player, player_id=player_id)
