from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from vegas.accounts import suspensions
from vegas.accounts.models import Token, User
from vegas.accounts.tokens import IDLE_LIFETIME, digest_of
from vegas.db.compiled import compiled
from vegas.db.raw_sql import instance_from_row, prepared_cursor
from vegas.exceptions import Problem

_RENEW_AFTER = timedelta(days=1)


def user_of(request: HttpRequest) -> User:
    """On a page of the admin panel, which nobody reaches without signing in."""
    assert isinstance(request.user, User)
    return request.user


def live_tokens() -> QuerySet[Token]:
    return _used_since(timezone.now() - IDLE_LIFETIME)


def _used_since(moment: datetime) -> QuerySet[Token]:
    return Token.objects.filter(used_at__gt=moment, user__is_active=True)


@compiled
def _token_with(digest: str, used_since: datetime) -> QuerySet[Token]:
    return _used_since(used_since).filter(digest=digest).select_related("user")


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Any] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise Problem("unauthenticated", "Write the header as Authorization: Bearer <token>.")
        return self.sign_in(token.strip(), request)

    def sign_in(self, token: str, request: Request) -> tuple[User, Any]:
        if found := self.find(digest := digest_of(token)):
            return found
        unknown = Problem("unauthenticated", "This token is unknown, expired or revoked. Log in again.")
        raise suspensions.refusal(player__tokens__digest=digest) or unknown

    def find(self, digest: str) -> tuple[User, Any] | None:
        now = timezone.now()
        for token in _token_with(digest, now - IDLE_LIFETIME):
            if token.used_at < now - _RENEW_AFTER:
                Token.objects.filter(pk=token.pk).update(used_at=now)
            return token.user, token
        return None


class QuickAuthentication(BearerAuthentication):
    """For play: one plain statement, and a user of whom only the id is loaded."""

    def find(self, digest: str) -> tuple[User, None] | None:
        found = read_with_owner(digest)
        return found and (found[0], None)


def read_with_owner(
    digest: str, columns: str = "NULL", joins: str = "", values: Sequence[Any] = ()
) -> tuple[User, Sequence[Any]] | None:
    """A live token's owner, and in the same statement `columns` from `joins`, in which the owner is `u`."""
    with prepared_cursor() as cursor:
        cursor.execute(
            f"SELECT u.id, {columns} FROM accounts_token t JOIN accounts_user u ON u.id = t.user_id {joins} "
            "WHERE t.digest = %s AND t.used_at > %s AND u.is_active",
            [*values, digest, connection.ops.adapt_datetimefield_value(timezone.now() - IDLE_LIFETIME)],
        )
        row = cursor.fetchone()
    return row and (instance_from_row(User, {"id": row[0] if isinstance(row[0], UUID) else UUID(row[0])}), row[1:])
