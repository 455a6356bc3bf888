import secrets
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models import Game
from tournaments.models import Tournament
from vegas.accounts.models import Letter
from vegas.db.jobs import Job


def new_nonce() -> str:
    return secrets.token_hex(8)


class Link(models.Model):
    """A guest made from a line of an organizer's list, and their one-time way in."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="links")
    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="link")
    # As listed, to know the line again. The address stays off the account, where it could reset a password.
    name = models.CharField(max_length=60)
    email = models.EmailField(blank=True)
    nonce = models.CharField(max_length=16, unique=True, default=new_nonce, help_text="Useless without the secret key.")
    issued_at = models.DateTimeField(default=timezone.now)
    spent_at = models.DateTimeField(null=True)
    mailed_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name


class LinkMail(Letter):
    link = models.OneToOneField(Link, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Mail of link {self.link_id}"


class ListedAddress(models.Model):
    """The address that an organizer's list gave for an account that already existed. A new guest's is on the `Link`."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="listed_addresses", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="listed_addresses")
    email = models.EmailField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="one_listed_address")]

    def __str__(self) -> str:
        return self.email


class Recovery(models.Model):
    """A one-time way back into a guest's account. It is kept after use, for the guest to see."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="recoveries")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="recoveries")
    issuer = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    nonce = models.CharField(max_length=16, unique=True, default=new_nonce, help_text="Useless without the secret key.")
    issued_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    spent_at = models.DateTimeField(null=True)
    refused_at = models.DateTimeField(null=True, help_text="When the guest said that they had not asked for it.")

    def __str__(self) -> str:
        return f"Recovery link of {self.issued_at}"


class Verification(models.Model):
    """One re-verification of a tournament. The counts are of games."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="verifications")
    total = models.PositiveIntegerField()
    checked = models.PositiveIntegerField(default=0)
    difference_count = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament"], condition=Q(finished_at=None), name="one_verification_runs")
        ]

    def __str__(self) -> str:
        return f"{self.checked} of {self.total} games checked"

    @property
    def status(self) -> str:
        if self.finished_at is None:
            return "running"
        return "failed" if self.difference_count else "passed"


class Chunk(Job):
    """A short part of a verification: a range of attempts, or with no range, the deals and standings."""

    RETRY_AFTER = (20,)
    MAX_TRIES = 5

    verification = models.ForeignKey(Verification, models.CASCADE, related_name="chunks")
    first_attempt = models.BigIntegerField(null=True)
    last_attempt = models.BigIntegerField(null=True)
    size = models.PositiveIntegerField(default=0)
    worker = models.CharField(max_length=100, blank=True, help_text="The process that did it.")

    class Meta:
        indexes = [models.Index(fields=["done_at"], name="chunks_by_when_done")]

    def __str__(self) -> str:
        return f"{self.size} games"


class Difference(models.Model):
    """Something stored that a verification could not reproduce. It never holds a card or a score."""

    class Kind(models.TextChoices):
        GAME = "game"
        DEAL = "deal"
        STANDINGS = "standings"
        UNCHECKED = "unchecked"

    verification = models.ForeignKey(Verification, models.CASCADE, related_name="differences")
    kind = models.CharField(max_length=10, choices=Kind)
    deal_number = models.PositiveSmallIntegerField(null=True)
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")
    detail = models.TextField()

    def __str__(self) -> str:
        return self.detail
