"""Requests and replies about competitions."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.response import Response

from games.api.fields import RulesInput
from tournaments.api.serializers import EnteringSerializer, PlayTermsSerializer, label_list, sources_of
from tournaments.competitions import selectors, services, stages
from tournaments.competitions.models import Competition, Round
from tournaments.models import Tournament
from tournaments.pairing import facts
from tournaments.selectors import SeenTournament, running_tournaments
from tournaments.services.validation import TERMS_OF_ENTRY, TERMS_OF_PLAY
from vegas.accounts.models import User
from vegas.api.fields import (
    AwareDateTimeField,
    BoundedListField,
    MetadataField,
    ModelBodySerializer,
    PlainSerializer,
    StrictBooleanField,
    StrictChoiceField,
    StrictIntegerField,
    name_choices,
)

COMPETITION_STATUSES = ["scheduled", "open", "closed", "cancelled"]
name_choices(CompetitionStatus=COMPETITION_STATUSES, StageFormat=facts.FORMATS)


def _number(least: int, most: int, help_text: str, **options: Any) -> StrictIntegerField:
    return StrictIntegerField(min_value=least, max_value=most, required=False, help_text=help_text, **options)


class StageBody(ModelBodySerializer):
    format = StrictChoiceField(facts.FORMATS)
    open_for = _number(stages.SHORTEST_ROUND, stages.LONGEST_ROUND, "Seconds for each round. By default, a day.")
    pause = _number(0, stages.LONGEST_ROUND, "Seconds before each round but the very first. By default, 60.")
    advance = _number(1, 1_000_000, "How many go on, or with `group_size` how many of each group.", allow_null=True)
    rounds = _number(1, stages.MAX_SWISS_ROUNDS, "Swiss only. By default, log₂ of its players.", allow_null=True)
    group_size = _number(facts.SMALLEST_GROUP, facts.LARGEST_GROUP, "Round robin only.", allow_null=True)
    third_place = StrictBooleanField(required=False, help_text="Knockout only: the losing semi-finalists meet too.")
    rules = RulesInput(required=False)
    tiebreak = StrictChoiceField(Tournament.Tiebreak.choices, allow_null=True, required=False)

    class Meta:
        model = Tournament
        fields = ["format", "open_for", "pause", "advance", "rounds", "group_size", "third_place", *TERMS_OF_PLAY]
        extra_kwargs = {
            "ranking": {"required": False},
            "deal_count": {"help_text": "By default, 3 for a match and 1 for a field."},
        }


class CompetitionBody(ModelBodySerializer):
    stages = BoundedListField(child=StageBody(), min_length=1, max_length=stages.MAX_STAGES)
    opens_at = AwareDateTimeField(required=False, allow_null=True, help_text="By default, it waits to be started.")
    metadata = MetadataField(required=False)
    teams = label_list("Names that entrants choose from.")
    divisions = label_list("Names that entrants choose from.")

    class Meta:
        model = Tournament
        fields = ["stages", "opens_at", *TERMS_OF_ENTRY]


class StageSerializer(PlayTermsSerializer):
    format = serializers.ChoiceField(facts.FORMATS)
    open_for = serializers.IntegerField()
    pause = serializers.IntegerField()
    advance = serializers.IntegerField(allow_null=True)
    rounds = serializers.IntegerField(allow_null=True)
    group_size = serializers.IntegerField(allow_null=True)
    third_place = serializers.BooleanField()
    start = serializers.ChoiceField(Tournament.Start.values)


class OutlookSerializer(PlainSerializer):
    """How a stage would go with the present entrants, if they all turn up."""

    players = serializers.IntegerField()
    round_count = serializers.IntegerField()
    seconds = serializers.IntegerField(help_text="The longest that it can take, pauses included.")
    note = serializers.CharField(help_text="Why it has fewer rounds than were asked for, or empty.")


class CompetitionSerializer(EnteringSerializer):
    status = serializers.ChoiceField(COMPETITION_STATUSES)
    opens_at = serializers.DateTimeField(allow_null=True, help_text="Null while it waits to be started.")
    stages = StageSerializer(many=True)
    outlook = OutlookSerializer(many=True, help_text="One for each stage.")
    takes_entries = serializers.BooleanField()
    held = serializers.BooleanField(help_text="The next round waits for an organizer to start it.")
    next_at = serializers.DateTimeField(allow_null=True, help_text="A time that was set for a round not yet paired.")
    note = serializers.CharField(help_text="Why it ended early, or why its next round cannot open. Otherwise empty.")


def competitions_json(rosters: Sequence[SeenTournament]) -> list[dict[str, Any]]:
    competitions = Competition.objects.in_bulk([roster.pk for roster in rosters])
    begun = set(Round.objects.filter(competition__in=competitions).values_list("competition", flat=True))
    qualifiers = running_tournaments().filter(competition__in=list(competitions), invited_only=False)
    qualifying = set(qualifiers.values_list("competition", flat=True))
    sources = []
    for roster, source in zip(rosters, sources_of(rosters), strict=True):
        own, running = competitions[roster.pk], roster.state == Tournament.State.READY
        source |= {
            **{name: getattr(own, name) for name in ("stages", "held", "next_at", "note")},
            "status": ("open" if roster.pk in begun else "scheduled") if running else roster.state,
            "opens_at": services.opening_of(roster),
            "outlook": stages.outlook(own.stages, roster.entrant_count),
            "takes_entries": running and roster.takes_entries and (roster.pk not in begun or roster.pk in qualifying),
        }
        sources.append(source)
    return list(CompetitionSerializer(sources, many=True).data)


def competition_reply(viewer: User | None, competition_id: UUID, status: int = 200) -> Response:
    return Response(competitions_json([selectors.visible_roster(viewer, competition_id)])[0], status)
