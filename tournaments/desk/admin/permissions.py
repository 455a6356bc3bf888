"""Who is an organizer, and which tournaments are theirs."""

from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from tournaments import selectors
from tournaments.selectors import SeenTournament
from tournaments.series import selectors as series_access
from tournaments.series.selectors import SeenSeries
from vegas.accounts.authentication import user_of
from vegas.accounts.models import User

ORGANIZER = "Organizer"
_PERMISSIONS = {
    "tournaments": ["view_tournament", "add_tournament", "change_tournament", "view_entry", "view_ruling"],
    "games": ["view_game"],
    "series": ["view_series", "add_series", "change_series"],
}


def create_group(using: str, **signal: Any) -> None:
    """After each `migrate`."""
    try:
        signal.get("apps", apps).get_model("auth", "Group")
    except LookupError:  # migrated back to nothing
        return
    group, _ = Group.objects.using(using).get_or_create(name=ORGANIZER)
    for label, codenames in _PERMISSIONS.items():
        # Those apps come later, so their own turn has not come yet.
        create_permissions(apps.get_app_config(label), verbosity=0, using=using, apps=signal.get("apps", apps))
        group.permissions.add(
            *Permission.objects.using(using).filter(content_type__app_label=label, codename__in=codenames)
        )


@transaction.atomic
def set_organizer(user: User, organizer: bool) -> None:
    group = Group.objects.get(name=ORGANIZER)
    if organizer:
        user.groups.add(group)
    else:
        user.groups.remove(group)
    user.is_staff = user.is_superuser or user.groups.exists() or user.user_permissions.exists()
    user.save(update_fields=["is_staff"])


def require(request: HttpRequest, permission: str) -> None:
    if not user_of(request).has_perm(permission):
        raise PermissionDenied


def tournaments_of(user: User) -> QuerySet[SeenTournament]:
    """The only way by which a page finds a tournament."""
    seen = selectors.seen_by(user).filter(is_duel=False)
    return seen if user.is_superuser else seen.filter(selectors.organized_by(user))


def series_of(user: User) -> QuerySet[SeenSeries]:
    seen = series_access.seen_by(user)
    return seen if user.is_superuser else seen.filter(organizer=user)
