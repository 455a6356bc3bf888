"""What is written down about a tournament, beside its results."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models import Game
from tournaments.models.entries import Entry
from tournaments.models.tournament import Tournament
from vegas.accounts.models import Letter
from vegas.db.jobs import Job
from vegas.db.raw_sql import QuickToLoad


class Ruling(models.Model):
    """The audit log: who did what, when and why. Rows are only ever added.

    A line is about a tournament or a series, or with neither about the account of `player`. People are named only by
    `actor` and `player`, never in the text, so that a deleted account's name goes from every line.
    """

    class Action(models.TextChoices):
        EDIT = "edit"
        EXTEND = "extend"
        START = "start"
        CLOSE = "close"
        CANCEL = "cancel"
        GRANT_ATTEMPT = "grant_attempt"
        GRANT_TIME = "grant_time"
        VOID_DEAL = "void_deal"
        DISQUALIFY = "disqualify"
        REINSTATE = "reinstate"
        REMOVE = "remove"
        REPLACE_CODE = "replace_code"
        SET_ORGANIZERS = "set_organizers"
        READ_STANDINGS = "read_standings"
        IMPORT_ENTRANTS = "import_entrants"
        ISSUE_LINKS = "issue_links"
        REVERIFY = "reverify"
        REVIEW_FLAG = "review_flag"
        CREATE = "create"
        CLONE = "clone"
        INVITE = "invite"
        #: A guest was given a way back.
        RECOVER = "recover"
        PAUSE = "pause"
        RESUME = "resume"
        END = "end"
        SET_PASSWORD = "set_password"
        SET_EMAIL = "set_email"
        SET_ROLE = "set_role"
        ANNOUNCE = "announce"
        SET_TEAM = "set_team"
        MAIL_LINKS = "mail_links"
        SET_SEEDS = "set_seeds"
        HOLD = "hold"
        WITHDRAW = "withdraw"
        AWARD = "award"
        RENAME = "rename"
        SUSPEND = "suspend"
        UNSUSPEND = "unsuspend"
        SET_LISTING = "set_listing"
        DISMISS_REPORT = "dismiss_report"

    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, related_name="rulings")
    series = models.ForeignKey("series.Series", models.CASCADE, null=True, related_name="rulings")
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    action = models.CharField(max_length=20, choices=Action)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    deal_number = models.PositiveSmallIntegerField(null=True)
    detail = models.TextField(blank=True)
    changes = models.TextField(blank=True, help_text="Old and new values in plain words. No archive has them.")
    reason = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.get_action_display()


class Flag(models.Model):
    """Something for an organizer to look at. It changes no result."""

    class Kind(models.TextChoices):
        NEAR_PAR = "near_par", "Closer to par than seen cards allow"
        SAME_LOG = "same_log", "Same moves as another player"
        PACE = "pace", "Faster than a person plays"

    class Verdict(models.TextChoices):
        OPEN = "open"
        DISMISSED = "dismissed"
        UPHELD = "upheld"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="flags")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="flags")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    detail = models.TextField()
    verdict = models.CharField(max_length=10, choices=Verdict, default=Verdict.OPEN)

    def __str__(self) -> str:
        return self.get_kind_display()


class Announcement(Job):
    """A line on a tournament's page, from an organizer or the server. The job is to give its players a notice."""

    class Kind(models.TextChoices):
        ANNOUNCEMENT = "announcement"
        RESCHEDULED = "rescheduled"
        OPENED = "opened"
        #: Only those who have not played get a notice.
        REMINDER = "reminder"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="announcements")
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    text = models.TextField()
    told_up_to = models.UUIDField(null=True, help_text="Players are told in the order of their ids.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["due_at"], condition=models.Q(done_at=None), name="announcements_to_tell")]

    def __str__(self) -> str:
        return self.get_kind_display()


class Notice(QuickToLoad, models.Model):
    """A line in a player's inbox."""

    class Kind(models.TextChoices):
        INVITATION = "invitation"
        #: Entered by someone else: an organizer, a rematch or a series.
        ENTERED = "entered"
        RESULT = "result"
        REVISION = "revision"
        CANCELLED = "cancelled"
        #: Given a seat from the waiting list.
        SEATED = "seated"
        #: Paired in a round of a competition.
        MATCH = "match"
        ANNOUNCEMENT = "announcement"
        RESCHEDULED = "rescheduled"
        OPENED = "opened"
        REMINDER = "reminder"

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices", db_index=False)
    kind = models.CharField(max_length=12, choices=Kind)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+")
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    announcement = models.ForeignKey(Announcement, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    read_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["player", "id"], name="inbox_of_player")]

    def __str__(self) -> str:
        return self.get_kind_display()


class NoticeMail(Letter):
    notice = models.OneToOneField(Notice, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Mail of notice {self.notice_id}"
