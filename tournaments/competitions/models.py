from typing import Any

from django.db import models

from games.klondike import read_rules
from tournaments.models import Entry, Tournament
from tournaments.pairing import facts
from tournaments.services.validation import TERMS_OF_PLAY


class Competition(models.Model):
    """Change one only under its roster's lock, and take that before the lock of any round."""

    roster = models.OneToOneField(Tournament, models.PROTECT, primary_key=True, related_name="as_competition")
    stages = models.JSONField(help_text="Each with every field filled in.")
    seeds = models.JSONField(default=list, help_text="The entries that the organizer has put first.")
    held = models.BooleanField(default=False, help_text="The next round waits for the organizer.")
    next_at = models.DateTimeField(null=True, help_text="The time set for the next round, in place of its pause.")
    due_at = models.DateTimeField(null=True, db_index=True, help_text="When the sweep next has work here.")
    note = models.TextField(blank=True, help_text="Why it ended early, or why its next round cannot open.")

    def __str__(self) -> str:
        return self.roster.name

    @property
    def formats(self) -> list[facts.Stage]:
        return [facts.Stage.read(stage) for stage in self.stages]

    def terms_of_play(self, stage: int) -> dict[str, Any]:
        stored = self.stages[stage - 1]
        return {name: stored[name] for name in TERMS_OF_PLAY} | {"rules": read_rules(stored["rules"])}


class Round(models.Model):
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="rounds", db_index=False)
    stage = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    tournament = models.OneToOneField(
        Tournament, models.PROTECT, null=True, related_name="as_round", help_text="None if it has only byes."
    )
    out = models.JSONField(default=list, help_text="The entries that had left when it was paired.")
    judged = models.PositiveIntegerField(default=0, help_text="The revision of the results that decided its matches.")
    stands = models.BooleanField(default=False, help_text="A ruling on an earlier round came too late to re-pair it.")

    class Meta:
        ordering = ["stage", "number"]
        constraints = [models.UniqueConstraint(fields=["competition", "stage", "number"], name="each_round_once")]

    def __str__(self) -> str:
        return f"Round {self.number} of stage {self.stage}"

    @property
    def status(self) -> str:
        return self.tournament.status if self.tournament else "closed"


class Match(models.Model):
    """Its players are entries of the roster. `facts.Match` explains the fields."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="matches", db_index=False)
    slot = models.PositiveIntegerField()
    first = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    second = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    winner = models.ForeignKey(Entry, models.DO_NOTHING, null=True, related_name="+", db_index=False)
    decided_by = models.CharField(max_length=8, blank=True)
    first_cards = models.PositiveSmallIntegerField(null=True)
    second_cards = models.PositiveSmallIntegerField(null=True)
    awarded = models.BooleanField(default=False, help_text="An organizer named its winner.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "slot"], name="one_match_to_a_slot")]

    def __str__(self) -> str:
        return f"Match {self.slot + 1}"


class Seat(models.Model):
    """A player in one stage: their seed, and their row of its table. `facts.Place` explains the fields."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="seats", db_index=False)
    stage = models.PositiveSmallIntegerField()
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    seed = models.PositiveIntegerField(help_text="From 1.")
    position = models.PositiveIntegerField(help_text="From 1, with no ties, one group after another.")
    rank = models.PositiveIntegerField()
    group = models.PositiveIntegerField(null=True)
    points = models.FloatField(null=True)
    tiebreak = models.FloatField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["competition", "stage", "position"], name="one_seat_to_a_row")]

    def __str__(self) -> str:
        return f"Seed {self.seed}"
