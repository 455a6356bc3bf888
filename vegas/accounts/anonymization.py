"""Turning an account into an anonymous player.

A foreign key to the user says what becomes of its row: CASCADE goes, SET_NULL lets go, and PROTECT stays.
"""

import secrets

from django.db import models

from vegas.accounts.account import lock_account
from vegas.accounts.cleanup import references_to_users, rows_of
from vegas.accounts.models import User
from vegas.accounts.usernames import DELETED_PREFIX
from vegas.db.locks import locked
from vegas.exceptions import Problem

ANONYMOUS_NAME = "Deleted player"


def refuse_last_superuser(user: User) -> None:
    others = User.objects.filter(is_superuser=True, is_staff=True, is_active=True).exclude(pk=user.pk)
    if user.is_superuser and not others.exists():
        raise Problem("conflict", "You are the last superuser. Make another before you delete this account.")


def anonymize(player: User) -> User:
    # One at a time, or the last two superusers could each count on the other.
    with locked("erasing"), lock_account(player) as user:
        refuse_last_superuser(user)
        for reference in references_to_users():
            if reference.on_delete is models.CASCADE:
                rows_of(reference, user).delete()
            elif reference.on_delete is models.SET_NULL:
                rows_of(reference, user).update(**{reference.field.name: None})
        user.username, user.name, user.email = DELETED_PREFIX + secrets.token_hex(8), ANONYMOUS_NAME, ""
        user.is_active = user.is_staff = user.is_superuser = False
        user.last_login, user.mailing_address, user.metadata = None, "", {}
        user.set_unusable_password()
        user.save()
        return user
