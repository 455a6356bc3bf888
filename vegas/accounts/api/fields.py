from typing import Any

from vegas.accounts.usernames import MAX_USERNAME_LENGTH
from vegas.api.fields import StrictCharField

MAX_PASSWORD_LENGTH = 256


def username_field(*, required: bool = True) -> StrictCharField:
    # Some keyboards send a letter as several code points, which count as one.
    return StrictCharField(
        max_length=4 * MAX_USERNAME_LENGTH,
        help_text=f"Up to {MAX_USERNAME_LENGTH} characters, in any case.",
        required=required,
    )


def password_field(**options: Any) -> StrictCharField:
    return StrictCharField(max_length=MAX_PASSWORD_LENGTH, trim_whitespace=False, **options)
