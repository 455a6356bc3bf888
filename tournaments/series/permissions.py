"""Who may see and change a series. A refusal is raised as a `Problem`."""

from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from tournaments.codes import read_code
from tournaments.models import Tournament
from tournaments.series.models import Series
from tournaments.series.selectors import SeenSeries, seen_by, seen_with_id
from vegas.accounts.models import User
from vegas.exceptions import NotFound, Problem
from vegas.http import rate_limits


def visible_series(viewer: User | None, series_id: UUID) -> SeenSeries:
    viewer_id, is_admin = (viewer.pk, viewer.is_superuser) if viewer else (None, False)
    for series in seen_with_id(series_id, viewer_id, is_admin, timezone.now()):
        if series.visibility == Tournament.Visibility.PUBLIC or series.organizing or series.is_member:
            return series
    raise NotFound("series")


def organized_series(user: User, series_id: UUID) -> SeenSeries:
    series = visible_series(user, series_id)
    if not series.organizing:
        raise Problem("forbidden", "Only the organizer of this series can do that.")
    return series


def series_by_code(viewer: User | None, code: str, address: str) -> SeenSeries:
    with rate_limits.WRONG_CODES.on_failure(address, guess=f"series {read_code(code)}"):
        if series := seen_by(viewer).filter(invite_code=read_code(code)).first():
            return series
        # Where any member may invite, so does the link of any round.
        by_round = seen_by(viewer).filter(occurrences__tournament__invite_code=read_code(code))
        if series := by_round.filter(Q(members_invite=True) | Q(visibility=Tournament.Visibility.PUBLIC)).first():
            return series
        raise NotFound("series")


def require_not_ended(series: Series) -> None:
    if series.state == Series.State.ENDED:
        raise Problem("not_open", "This series has ended.")
