from typing import Any, ClassVar
from uuid import UUID, uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Upper
from django.utils import timezone

from vegas.accounts.usernames import (
    MAX_USERNAME_LENGTH,
    SUSPENDED_PREFIX,
    dotted_key,
    find_by_usernames,
    username_key,
    validate_username,
)
from vegas.db.jobs import Job
from vegas.db.raw_sql import QuickToLoad
from vegas.text import one_line

#: The account that the server itself plays as. It is the same on every server.
HOUSE_ID = UUID("00000000-0000-4000-8000-000000000052")


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        for user in find_by_usernames(self.all(), [username or ""]).values():
            return user
        raise self.model.DoesNotExist("No account has that username.")

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)

    def known_to(self, actor: "User") -> "models.QuerySet[User]":
        """Those whom the actor can name. An app knows only its own players, and nobody can name an app."""
        return self.filter(app_link__app__account=actor) if actor.is_app else self.filter(is_app=False)

    def house(self) -> "User":
        """It is inactive, so nobody can sign in to it, befriend it or invite it. No sign-up can hold a space."""
        fields = {"username": "the house", "name": "The house", "is_active": False, "password": make_password(None)}
        return self.get_or_create(fields, pk=HOUSE_ID)[0]


class User(QuickToLoad, AbstractBaseUser, PermissionsMixin):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    username = models.CharField(max_length=MAX_USERNAME_LENGTH, unique=True, validators=[validate_username])
    username_key = models.TextField(unique=True, editable=False)
    name = models.CharField("display name", max_length=60, blank=True)
    email = models.EmailField(blank=True)
    mailing_address = models.EmailField(
        blank=True, editable=False, help_text="Confirmed by its owner. Notices go to it while it is still `email`."
    )
    is_guest = models.BooleanField("guest", default=False)
    is_active = models.BooleanField("active", default=True)
    is_staff = models.BooleanField("staff", default=False, help_text="May sign in to the admin panel.")
    is_app = models.BooleanField(default=False, editable=False, help_text="An app's key acts as this account.")
    name_locked = models.BooleanField(default=False, help_text="A moderator gave it, and the player cannot change it.")
    metadata = models.JSONField(default=dict, blank=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        indexes = [
            models.Index(Upper("email"), name="users_by_email"),
            models.Index(fields=["created_at"], condition=Q(is_guest=True), name="guests_by_age"),
        ]

    def __str__(self) -> str:
        return self.display_name

    def save(self, **options: Any) -> None:
        # A suspended account keeps the key of its hidden username, so that nobody takes that meanwhile.
        if self.username_key != dotted_key(self.username) and not self.username.startswith(SUSPENDED_PREFIX):
            self.username_key = username_key(self.username)
        super().save(**options)

    @property
    def display_name(self) -> str:
        return self.name if one_line(self.name) else self.username

    @property
    def gets_mail(self) -> bool:
        return bool(self.email) and self.email == self.mailing_address

    @property
    def is_trusted(self) -> bool:
        """An admin has vouched for them, so the limits on a stranger's events do not apply."""
        return self.is_staff or self.is_app

    @property
    def is_bot(self) -> bool:
        return self.pk == HOUSE_ID


class Token(QuickToLoad, models.Model):
    """A way in for one device. Only its digest is kept."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now, db_index=True, help_text="Kept to within a day.")
    recovered = models.BooleanField(db_default=False, help_text="It came from a guest's recovery link.")

    def __str__(self) -> str:
        return str(self.id)


class Suspension(models.Model):
    """It holds the player's names, which meanwhile show nowhere."""

    player = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="suspension")
    until = models.DateTimeField(null=True, db_index=True, help_text="Null for good.")
    reason = models.TextField(blank=True)
    username = models.CharField(max_length=MAX_USERNAME_LENGTH)
    name = models.CharField(max_length=60, blank=True)

    def __str__(self) -> str:
        return self.username


class Relation(models.Model):
    """What one player has said about another. Two friends have a row each."""

    class Kind(models.TextChoices):
        REQUESTED = "requested"
        FRIEND = "friend"
        BLOCKED = "blocked"

    player = models.ForeignKey(User, models.CASCADE, related_name="relations", db_index=False)
    other = models.ForeignKey(User, models.CASCADE, related_name="relations_received")
    kind = models.CharField(max_length=10, choices=Kind)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "other"], name="one_relation_each_way"),
            models.CheckConstraint(condition=~Q(player=F("other")), name="no_relation_to_oneself"),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} {self.kind} {self.other_id}"


class Letter(Job):
    """Mail that is owed. It is written when it is sent, so that no link is stored, and is then deleted."""

    RETRY_AFTER = (60, 300, 900, 1800)
    MAX_TRIES = 5

    class Meta:
        abstract = True


class OwedMail(Letter):
    """A password reset or a confirmation. Whether a reset's address has an account is for the worker to find out."""

    email = models.EmailField()
    confirms = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Mail due at {self.due_at}"
