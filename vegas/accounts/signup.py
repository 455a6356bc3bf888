"""New accounts, full and guest."""

import secrets
import unicodedata

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from vegas.accounts.models import User
from vegas.accounts.usernames import DELETED_PREFIX, GUEST_PREFIX, find_by_usernames, username_key
from vegas.exceptions import Invalid


def hash_password(password: str, field: str = "password") -> str:
    """Slow on purpose, so call it outside any transaction."""
    try:
        validate_password(password)
    except ValidationError as error:
        raise Invalid({field: error.messages}) from None
    return make_password(password)


def register(username: str, password_hash: str, *, name: str = "", email: str = "") -> User:
    return save_with_username(User(password=password_hash, name=name, email=email), username)


def save_with_username(user: User, username: str) -> User:
    try:
        user.username = User._meta.get_field("username").clean(unicodedata.normalize("NFKC", username), user)
    except ValidationError as error:
        raise Invalid({"username": error.messages}) from None
    if username_key(username).startswith((GUEST_PREFIX, DELETED_PREFIX)):
        raise Invalid.field("username", f"A username cannot start with {GUEST_PREFIX} or {DELETED_PREFIX}.")
    taken = Invalid.field("username", "That username is taken.")
    # The unique index does not see an account that is stored under its dotted key.
    if find_by_usernames(User.objects.exclude(pk=user.pk), [username]):
        raise taken
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise taken from None
    return user


def new_guest(name: str) -> User:
    """Not saved yet, so that many can be stored at once."""
    username = GUEST_PREFIX + secrets.token_hex(6)
    return User(username=username, username_key=username, name=name, is_guest=True, password=make_password(None))
