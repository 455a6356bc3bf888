"""Requests and replies about tournaments that several routes share."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet, prefetch_related_objects
from rest_framework import serializers
from rest_framework.response import Response

from games.analysis.models import Difficulty
from games.api.fields import DealInput, RulesInput
from games.api.serializers import RulesSerializer
from tournaments import impartiality, permissions
from tournaments.codes import HasInviteCode, key_for
from tournaments.models import Entry, Ruling, Tournament, TournamentDeal
from tournaments.models.tournament import MAX_DEALS, MAX_LABEL_LENGTH, MAX_LABELS, STATUSES
from tournaments.selectors import SeenTournament, place_in_queue
from tournaments.services import challenges
from tournaments.services.challenges import caveats_of
from tournaments.services.entries import MAX_INVITED_AT_ONCE
from tournaments.services.validation import TERMS
from tournaments.standings.ranking import RANKINGS, plain_points
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import User
from vegas.accounts.usernames import MAX_USERNAME_LENGTH
from vegas.api.fields import (
    BodySerializer,
    BoundedListField,
    LineField,
    MetadataField,
    ModelBodySerializer,
    PlainSerializer,
    StrictCharField,
    StrictChoiceField,
    name_choices,
)
from vegas.db.compiled import compiled

CAVEATS = challenges.CAVEATS | impartiality.CAVEATS

name_choices(
    Difficulty=Difficulty.values,
    EntryStatus=Entry.Status.values,
    Listing=Tournament.Listing.values,
    PlayMode=Tournament.Play.values,
    Ranking=RANKINGS,
    StartMode=Tournament.Start.values,
    StandingsMode=Tournament.Standings.values,
    Tiebreak=Tournament.Tiebreak.values,
    TournamentStatus=STATUSES,
    Visibility=Tournament.Visibility.values,
    WatchMode=Tournament.Watch.values,
)


class LabelField(serializers.CharField):
    """A team or a division. Having none is stored as an empty name, and shown as null."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_null=True, **options)

    def to_representation(self, value: str) -> Any:
        return value or None


class CaveatSerializer(PlainSerializer):
    code = serializers.ChoiceField(list(CAVEATS))
    detail = serializers.CharField()


class EventSerializer(PlainSerializer):
    """What a tournament, a series and a competition have in common."""

    id = serializers.UUIDField()
    name = serializers.CharField()
    description = serializers.CharField()
    organizer = PlayerSerializer(allow_null=True, help_text="Null when the server runs it.")
    time_zone = serializers.CharField()
    visibility = serializers.ChoiceField(Tournament.Visibility.values)
    max_players = serializers.IntegerField(allow_null=True)
    allow_guests = serializers.BooleanField()
    listing = serializers.ChoiceField(Tournament.Listing.values, help_text="A moderator's choice, for a public one.")
    metadata = MetadataField()


class PlayTermsSerializer(PlainSerializer):
    rules = RulesSerializer()
    ranking = serializers.ChoiceField(list(RANKINGS))
    tiebreak = serializers.ChoiceField(Tournament.Tiebreak.values, allow_null=True)
    deal_count = serializers.IntegerField()
    difficulty = serializers.ChoiceField(Difficulty.values)
    play = serializers.ChoiceField(Tournament.Play.values)
    attempts = serializers.IntegerField()
    time_limit = serializers.IntegerField(allow_null=True)
    standings = serializers.ChoiceField(Tournament.Standings.values)
    rated = serializers.BooleanField()
    watch = serializers.ChoiceField(Tournament.Watch.values)


class EnteringSerializer(EventSerializer):
    """What a tournament and a competition have in common."""

    entrant_count = serializers.IntegerField()
    invited_only = serializers.BooleanField()
    entries_close_at = serializers.DateTimeField(allow_null=True)
    waiting_list = serializers.BooleanField()
    teams = serializers.ListField(child=serializers.CharField())
    divisions = serializers.ListField(child=serializers.CharField())
    team_size = serializers.IntegerField()
    closed_at = serializers.DateTimeField(allow_null=True)
    cancel_reason = serializers.CharField()
    caveats = CaveatSerializer(many=True, help_text="What a player should know before joining, or of its result.")
    revision = serializers.IntegerField(help_text="Of the final results: 0 until the close, then from 1.")
    created_at = serializers.DateTimeField()
    entry = serializers.ChoiceField(Entry.Status.values, source="entry_status", allow_null=True, help_text="Mine.")
    team = LabelField(help_text="Mine.")
    division = LabelField(help_text="Mine.")
    withdrawn = serializers.BooleanField(help_text="I have left the competition while it was under way.")
    waiting = serializers.IntegerField(allow_null=True, help_text="My place on the waiting list, from 1.")
    invited = serializers.BooleanField(help_text="I was invited by name.")
    organizing = serializers.BooleanField(help_text="I may manage it.")
    calendar_url = serializers.URLField(help_text="Its iCalendar file, which needs no token.")
    invite_code = serializers.CharField(required=False, help_text="For organizers, and a challenge's entrants.")
    invite_url = serializers.URLField(required=False)


class TournamentSerializer(PlayTermsSerializer, EnteringSerializer):
    status = serializers.ChoiceField(STATUSES)
    start = serializers.ChoiceField(Tournament.Start.values)
    awaiting_start = serializers.BooleanField(help_text="A race waits for its host, and `opens_at` means nothing yet.")
    opens_at = serializers.DateTimeField()
    closes_at = serializers.DateTimeField()
    closed_early = serializers.BooleanField()
    ranking_explained = serializers.CharField(source="ranking_sentence")
    secret_deals = serializers.BooleanField()
    commitments = serializers.ListField(child=serializers.CharField(), help_text="Empty until the deals are chosen.")
    challenge = serializers.BooleanField(source="is_challenge")
    duel = serializers.BooleanField(source="is_duel")
    competition = serializers.UUIDField(
        allow_null=True, help_text="The one that this is a round of. If it equals `id`, this is its roster."
    )
    series = serializers.UUIDField(source="series_id", allow_null=True, help_text="The one that this is a round of.")
    rematch = serializers.UUIDField(source="rematch_id", allow_null=True, help_text="Never a cancelled one.")
    rematch_of = serializers.UUIDField(source="rematch_of_id", allow_null=True)
    ready = serializers.BooleanField(help_text="I have said that I am ready for this race.")
    streak = serializers.IntegerField(
        required=False, help_text="Only from `/daily/`, with a token: the days that I played in a row."
    )


def tournaments_json(tournaments: Sequence[SeenTournament]) -> list[dict[str, Any]]:
    return list(TournamentSerializer(sources_of(tournaments), many=True).data)


def sources_of(tournaments: Sequence[SeenTournament]) -> list[dict[str, Any]]:
    """What their serializers read, in the same number of queries for any number of tournaments."""
    prefetch_related_objects([one for one in tournaments if not Tournament.organizer.is_cached(one)], "organizer")
    of_a_game = [one for one in tournaments if one.source_game_id]
    prefetch_related_objects(of_a_game, "source_game__deal", "source_game__attempts__tournament")
    ids, commitments = [one.pk for one in tournaments], defaultdict(list)
    for id, commitment in _commitments(ids):
        commitments[id].append(commitment)
    rematches = dict(_rematches([one.pk for one in tournaments if one.is_closed]))
    ruled = impartiality.ruling_caveats(tournaments)
    return [
        _source(one, ruled) | {"commitments": commitments[one.pk], "rematch_id": rematches.get(one.pk)}
        for one in tournaments
    ]


@compiled
def _commitments(ids: list[UUID]) -> QuerySet[TournamentDeal, tuple[UUID, str]]:
    return (
        TournamentDeal.objects.filter(tournament__in=ids)
        .order_by("number")
        .values_list("tournament", "deal__commitment")
    )


@compiled
def _rematches(ids: list[UUID]) -> QuerySet[Tournament, Any]:
    standing = Tournament.objects.filter(rematch_of__in=ids).exclude(state=Tournament.State.CANCELLED)
    return standing.values_list("rematch_of", "pk")


def _source(tournament: SeenTournament, ruled: set[tuple[UUID, str]]) -> dict[str, Any]:
    caveats = caveats_of(tournament) + [code for code in impartiality.CAVEATS if (tournament.pk, code) in ruled]
    source = {
        **vars(tournament),
        **{name: getattr(tournament, name) for name in ("status", "organizer", "closed_early", "secret_deals")},
        "ranking_sentence": RANKINGS[tournament.ranking].sentence,
        "caveats": [{"code": code, "detail": CAVEATS[code]} for code in caveats],
        "competition": tournament.pk if tournament.is_competition else tournament.competition_id,
        "waiting": place_in_queue(tournament),
        "calendar_url": calendar_url("tournaments", tournament),
        "invite_url": tournament.invite_url,
    }
    if not (tournament.organizing or (tournament.is_challenge and tournament.entry_status == Entry.Status.ENTERED)):
        del source["invite_code"], source["invite_url"]
    return source


def calendar_url(kind: str, event: HasInviteCode) -> str:
    return f"{settings.PUBLIC_URL}/api/v1/{kind}/{event.pk}/calendar.ics?key={key_for('calendar', event)}"


def version_of(tournament: SeenTournament) -> tuple[object, ...]:
    """For ETags."""
    mine = (
        tournament.entry_status,
        tournament.ready,
        tournament.invited,
        tournament.organizing,
        tournament.waiting_since,
    )
    organizer = tournament.organizer
    named = organizer and (organizer.username, organizer.name, organizer.is_guest)
    return tournament.pk, tournament.updated_at, tournament.status, tournament.entrant_count, mine, named


def tournament_reply(viewer: User, tournament_id: UUID, status: int = 200) -> Response:
    """The tournament as it is after a change."""
    return Response(tournaments_json([permissions.visible_tournament(viewer, tournament_id)])[0], status)


class EntrySerializer(PlainSerializer):
    player = PlayerSerializer()
    status = serializers.ChoiceField(Entry.Status.values)
    ready = serializers.BooleanField(help_text="They have said that they are ready for this race.")
    team = LabelField()
    division = LabelField()
    withdrawn = serializers.BooleanField(help_text="They left the competition while it was under way.")
    joined_at = serializers.DateTimeField(source="created_at")


class PointsField(serializers.FloatField):
    """A whole number is written without a decimal point."""

    def to_representation(self, value: float) -> Any:
        return plain_points(value)


REASON_HELP = "For the audit log. If the act bears on the result, the archive publishes it too."


def usernames(*, required: bool) -> BoundedListField:
    return BoundedListField(
        child=StrictCharField(max_length=MAX_USERNAME_LENGTH),
        max_length=MAX_INVITED_AT_ONCE,
        required=required,
        help_text="The usernames or ids of those to invite.",
    )


def label_list(help_text: str) -> BoundedListField:
    label = LineField(max_length=MAX_LABEL_LENGTH)
    return BoundedListField(child=label, max_length=MAX_LABELS, required=False, help_text=help_text)


class LabelsBody(BodySerializer):
    team = LineField(max_length=MAX_LABEL_LENGTH, required=False, allow_null=True, help_text="One of its `teams`.")
    division = LineField(
        max_length=MAX_LABEL_LENGTH, required=False, allow_null=True, help_text="One of its `divisions`."
    )


class TermsBody(ModelBodySerializer):
    teams = label_list("Names that entrants choose from.")
    divisions = label_list("Names that entrants choose from.")
    metadata = MetadataField(required=False, help_text="Whoever can see it, or has its code, can read this.")
    rules = RulesInput(required=False)
    deals = BoundedListField(
        child=DealInput(), min_length=1, max_length=MAX_DEALS, required=False, help_text="Or `deal_count`."
    )
    tiebreak = StrictChoiceField(Tournament.Tiebreak.choices, allow_null=True, required=False)

    class Meta:
        model = Tournament
        fields = [*TERMS, "deals"]
        extra_kwargs = {"ranking": {"required": False, "help_text": "By default `total`, or `wins` under win scoring."}}


class ReasonBody(BodySerializer):
    reason = LineField(max_length=500, allow_blank=True, default="", help_text=REASON_HELP)


class RulingSerializer(PlainSerializer):
    action = serializers.ChoiceField(Ruling.Action.values)
    actor = PlayerSerializer(allow_null=True, help_text="Null when the server acted.")
    player = PlayerSerializer(allow_null=True)
    deal_number = serializers.IntegerField(allow_null=True)
    detail = serializers.CharField()
    changes = serializers.CharField(help_text="Old and new values in plain words, or empty.")
    reason = serializers.CharField()
    created_at = serializers.DateTimeField()
