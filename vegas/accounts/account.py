"""Changes that players make to their own accounts."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from uuid import UUID

from vegas.accounts.models import User
from vegas.accounts.signup import save_with_username
from vegas.db.locks import locked
from vegas.exceptions import Invalid, Problem


def lock_account_id(user_id: UUID) -> AbstractContextManager[None]:
    return locked(f"account:{user_id}")


@contextmanager
def lock_account(user: User) -> Iterator[User]:
    """A transaction, and the account as it is now, so that a request in flight cannot bring a deleted one back."""
    with lock_account_id(user.pk):
        current = User.objects.filter(pk=user.pk, is_active=True).first()
        if current is None:
            raise Problem("unauthenticated", "This account has been deleted or suspended.")
        yield current


def edit_account(player: User, changes: Mapping[str, Any]) -> User:
    """`changes` may hold `name`, `email` and `metadata`."""
    with lock_account(player) as user:
        if user.name_locked and changes.get("name", user.name) != user.name:
            raise Problem("forbidden", "A moderator has set your name, and only they can change it.")
        user.metadata = changes.get("metadata", user.metadata)
        user.name, user.email = changes.get("name", user.name), changes.get("email", user.email)
        if user.is_guest and not user.name:
            raise Invalid.field("name", "A guest needs a name.")
        user.save(update_fields=["name", "email", "metadata"])
        return user


def claim_account(guest: User, username: str, password_hash: str, email: str | None = None) -> User:
    """Make a guest a full player. The id stays the same, and so does everything that hangs on it."""
    with lock_account(guest) as user:
        if not user.is_guest:
            raise Problem("conflict", "This account already has a username.")
        user.is_guest, user.password = False, password_hash
        user.email = user.email if email is None else email
        return save_with_username(user, username)
