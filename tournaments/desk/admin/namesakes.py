"""Telling players of one name apart, and finding them. An organizer sees only what their own lists said."""

from typing import Any, TypeVar

from django.db.models import Case, F, Model, Prefetch, Q, QuerySet, TextField, Value, When, prefetch_related_objects
from django.db.models.functions import Concat
from django.db.models.lookups import Regex

from tournaments.desk.admin.permissions import tournaments_of
from tournaments.desk.models import Link
from vegas.accounts.models import User
from vegas.accounts.search import loose_pattern
from vegas.accounts.usernames import GUEST_PREFIX
from vegas.text import one_line

M = TypeVar("M", bound=Model)
MAX_SEARCH_LENGTH, MAX_SEARCH_WORDS = 100, 5


def listing(viewer: User, player: str = "player") -> "Prefetch[Any]":
    """Loads what `told_apart` needs, for the players at this path."""
    own = Link.objects.filter(tournament__in=tournaments_of(viewer).values("pk"))
    return Prefetch(f"{player}__link".removeprefix("__"), own, to_attr="listed")


def told_apart(player: User, viewer: User | None = None) -> str:
    """What to show beside the name. Give the `viewer` unless `listing` has been prefetched."""
    if viewer:
        prefetch_related_objects([player], listing(viewer, ""))
    link: Link | None = getattr(player, "listed", None)
    address = (link and link.email) or player.username
    if link and link.name != player.display_name:
        return f"listed as {link.name}, {address}"
    return "" if address == player.display_name else address


def in_full(player: User, viewer: User | None = None) -> str:
    more = told_apart(player, viewer)
    return f"{player} ({more})" if more else str(player)


def search(rows: QuerySet[M], viewer: User, text: str) -> QuerySet[M]:
    """The rows whose `player` has every word in their name, username, listed name or listed address."""
    own = Q(player__link__tournament__in=tournaments_of(viewer).values("pk"))
    listed = Case(When(own, then=_joined("player__link__name", "player__link__email")))
    for word in one_line(text)[:MAX_SEARCH_LENGTH].split()[:MAX_SEARCH_WORDS]:
        # A guest's username is random letters and digits, in which "Ed" or "Ada" would often be found.
        by_guest_username = word.lower().startswith(GUEST_PREFIX) or any(map(str.isdigit, word))
        username = F("player__username")
        shown = username if by_guest_username else Case(When(player__is_guest=False, then=username))
        rows = rows.filter(Regex(_joined("player__name", _joined(shown, listed)), loose_pattern(word)))
    return rows


def _joined(first: Any, second: Any) -> Concat:
    return Concat(first, Value(" "), second, output_field=TextField())
