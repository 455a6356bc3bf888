"""What may be a username, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from vegas.text import INVISIBLE

if TYPE_CHECKING:
    from vegas.accounts.models import User

MAX_USERNAME_LENGTH = 40
#: The server makes names that start with these.
GUEST_PREFIX, DELETED_PREFIX = "guest-", "deleted-"
#: And with these, which have a space, as no username that a person chooses can.
SUSPENDED_PREFIX, APP_PREFIX = "suspended ", "app "

ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
# The dotless i, and the i with an extra dot that folding makes of a dotted capital.
_TURKISH_I = re.compile("[i\u0131]\u0307*")


def username_key(username: str) -> str:
    """The same for two names that differ only in case, Unicode form or the dot of an i."""
    return unicodedata.normalize("NFKC", _TURKISH_I.sub("i", dotted_key(username)))


def dotted_key(username: str) -> str:
    """Tells the Turkish i's apart. An account is stored under it only if another had its `username_key` first."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", username.strip()).casefold())


def find_by_usernames(queryset: QuerySet["User"], names: Iterable[str]) -> dict[str, "User"]:
    """The accounts in `queryset` that these names mean, by the name as it was typed."""
    keys = {name: username_key(name) for name in names}
    dotted = {name: dotted_key(name) for name, key in keys.items() if dotted_key(name) != key}
    # Among all accounts, so that the name of one outside `queryset` never leads to its look-alike.
    everyone = queryset.model.objects
    held = set(everyone.filter(username_key__in=dotted.values()).values_list("username_key", flat=True))
    keys |= {name: key for name, key in dotted.items() if key in held}
    users = {user.username_key: user for user in queryset.filter(username_key__in=keys.values())}
    return {name: users[key] for name, key in keys.items() if key in users}


def validate_username(username: str) -> None:
    if INVISIBLE.search(username) or not all(unicodedata.category(c)[0] in "LMN" or c in "._-@+" for c in username):
        raise ValidationError("Use letters of any script, digits and . _ - @ + only.")


def find_players(queryset: QuerySet["User"], names: Iterable[str]) -> dict[str, "User"]:
    """As `find_by_usernames`, but a name may be an id. An id comes first, so that no username can pose as one."""
    names = list(names)
    ids = {name: UUID(name) for name in names if ID.fullmatch(name)}
    by_id = queryset.in_bulk(ids.values())
    return find_by_usernames(queryset, names) | {name: by_id[id] for name, id in ids.items() if id in by_id}
