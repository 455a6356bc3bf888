"""Forgetting what nobody can use any more."""

from datetime import timedelta
from typing import Any

from django.db.models import Exists, ManyToOneRel, OuterRef, QuerySet
from django.utils import timezone

from vegas.accounts.models import Token, User
from vegas.accounts.tokens import IDLE_LIFETIME
from vegas.db.batches import delete_in_batches

GUEST_IDLE_LIMIT = timedelta(days=30)


def references_to_users() -> list[ManyToOneRel]:
    """Every foreign key to a user, in any app, those of many-to-many tables included."""
    return [field for field in User._meta.get_fields(include_hidden=True) if isinstance(field, ManyToOneRel)]


def rows_of(reference: ManyToOneRel, user: User | OuterRef) -> QuerySet[Any]:
    return reference.field.model._base_manager.filter(**{reference.field.name: user})


def delete_expired_tokens() -> None:
    delete_in_batches(Token.objects.filter(used_at__lte=timezone.now() - IDLE_LIFETIME))


def delete_idle_guests() -> None:
    """Only those to whom nothing refers but their own tokens: no game, entry, invitation, friend or seat."""
    long_ago = timezone.now() - GUEST_IDLE_LIMIT
    guests = User.objects.filter(is_guest=True, created_at__lte=long_ago)
    for reference in references_to_users():
        rows = rows_of(reference, OuterRef("pk"))
        guests = guests.exclude(Exists(rows.filter(used_at__gt=long_ago) if rows.model is Token else rows))
    delete_in_batches(guests)
