from uuid import uuid4

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models

from vegas.text import one_line

MAX_USER_ID_LENGTH = 255


class App(models.Model):
    """A trusted backend. Its players belong to it and not to its key, so they outlive any key."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(max_length=60, unique=True)
    key_digest = models.CharField(
        max_length=64, blank=True, db_index=True, editable=False, help_text="Blank if revoked."
    )
    key_ending = models.CharField(max_length=4, blank=True, editable=False)
    key_issued_at = models.DateTimeField("key issued", null=True, editable=False)
    may_organize = models.BooleanField(
        default=False, help_text="Its key can also organize events for its own players, look them up and moderate them."
    )
    account = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, editable=False, related_name="+"
    )

    class Meta:
        verbose_name = "app key"

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.name and not one_line(self.name):
            raise ValidationError({"name": "This has only invisible characters. Use some that show."})


class AppPlayer(models.Model):
    app = models.ForeignKey(App, models.PROTECT, related_name="players", db_index=False)
    user_id = models.CharField(max_length=MAX_USER_ID_LENGTH, help_text="The app's own, compared exactly.")
    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="app_link")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["app", "user_id"], name="one_player_for_an_apps_user")]

    def __str__(self) -> str:
        return self.user_id
