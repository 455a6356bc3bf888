"""The public, rated deal that the server itself runs every day."""

from uuid import UUID

from django.conf import settings
from django.utils import timezone

from games.klondike import read_rules
from tournaments.series import rounds, season, services
from tournaments.series.models import Series
from vegas.accounts.models import User
from vegas.db.locks import locked
from vegas.exceptions import Problem

_TERMS = {
    "name": "Daily deal",
    "visibility": "public",
    "rated": True,
    "rules": read_rules({"preset": "vegas", "undo": "safe"}),
    # A rival's +208 would tell that the deal can be won.
    "standings": "after_play",
}


def install() -> Series:
    """Its schedule starts at the last midnight, so today's deal opens at once."""
    with locked("daily deal"):
        if series := Series.objects.filter(is_daily=True).first():
            return series
        midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
        series = services.check_series(None, {**_TERMS, "starts_at": midnight})
        series.is_daily = True
        series.save()
        services.start(series)
        return series


def todays_tournament_id() -> UUID:
    """Opens it if the sweep has yet to, so that there is no gap at midnight or at the first start."""
    if settings.DAILY_DEAL:
        now = timezone.now()
        series = Series.objects.filter(is_daily=True).first() or install()
        if series.is_due(now):
            rounds.open_if_due(series.pk)
        if latest := series.occurrences.select_related("tournament").order_by("number").last():
            tournament = latest.tournament
            if tournament.status != "cancelled" and (tournament.planned_close or tournament.closes_at) > now:
                return tournament.pk
    raise Problem("not_found", "There is no daily deal today.")


def streak_of(player: User) -> int:
    return season.streak_of(player, season.current_table(Series.objects.get(is_daily=True)))
