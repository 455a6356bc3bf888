from django.conf import settings
from django.db import models
from django.db.models import Q

from tournaments.models import Entry, Notice, Tournament
from vegas.db.jobs import Job


class TotalReset(models.Model):
    """The moment from which a player keeps a second running total."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Reset at {self.at}"


class Tally(models.Model):
    """The sums of a player's settled games. It can be deleted at any time: see `tournaments.people.tallies`."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    up_to = models.DateTimeField(null=True, help_text="It sums the games that had finished by then.")
    unsettled = models.JSONField(default=list, help_text="Except these, which were in play or awaited a close.")
    reset_at = models.DateTimeField(null=True, help_text="The reset that the sums were made for.")
    sums = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Tally up to {self.up_to}"


class GuestEntry(models.Model):
    """An entry that a guest played before it moved to a full account. It is never rated."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="as_guest")

    def __str__(self) -> str:
        return f"Entry {self.entry_id}"


class NoticeJob(Job):
    """Telling a tournament's whole field that it closed, was revised or was cancelled. It is deleted once done."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=12, choices=Notice.Kind)
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    told_up_to = models.UUIDField(null=True, help_text="Players are told in the order of their ids.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "kind"], name="one_notice_job_of_a_kind")]

    def __str__(self) -> str:
        return self.get_kind_display()


class RatedTournament(Job):
    """Rating one closed tournament. They are rated in the order of `closed_at`, then of `id`."""

    tournament = models.OneToOneField(Tournament, models.PROTECT, related_name="+")
    closed_at = models.DateTimeField()
    guest_entries = models.JSONField(help_text="As they were when it was first rated, so that a rebuild is exact.")

    class Meta:
        indexes = [models.Index(fields=["closed_at", "id"], condition=Q(done_at=None), name="ratings_owed")]

    def __str__(self) -> str:
        return f"Rating of {self.tournament_id}"


class Rating(models.Model):
    """A player's rating after one tournament."""

    rated_tournament = models.ForeignKey(RatedTournament, models.CASCADE, related_name="ratings")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="ratings", db_index=False)
    closed_at = models.DateTimeField(help_text="The tournament's, so that one index finds the rating before it.")
    mu = models.FloatField()
    sigma = models.FloatField()
    rating = models.IntegerField()
    change = models.IntegerField()
    events = models.PositiveIntegerField(help_text="How many have rated the player, this one included.")
    current = models.BooleanField(help_text="It is the player's latest.")

    class Meta:
        indexes = [models.Index(fields=["-rating", "player"], condition=Q(current=True), name="rating_list")]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "closed_at", "rated_tournament"], name="rated_once_by_a_tournament"
            ),
            models.UniqueConstraint(fields=["player"], condition=Q(current=True), name="one_current_rating"),
        ]

    def __str__(self) -> str:
        return str(self.rating)


class DuelRating(models.Model):
    """A player's duel rating after one duel."""

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="+", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="duel_ratings", db_index=False)
    rival = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    closed_at = models.DateTimeField()
    mu = models.FloatField()
    sigma = models.FloatField()
    rating = models.IntegerField()
    change = models.IntegerField()
    duels = models.PositiveIntegerField(help_text="How many have rated the player, this one included.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="rated_once_by_a_duel"),
            models.UniqueConstraint(fields=["player", "duels"], name="duel_ratings_in_order"),
        ]

    def __str__(self) -> str:
        return str(self.rating)
