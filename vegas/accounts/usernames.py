"""What may be a username, and when two are the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError

MAX_USERNAME_LENGTH = 40
#: The server makes names that start with these.
GUEST_PREFIX, DELETED_PREFIX = "guest-", "deleted-"

# Letters and marks that draw nothing, and so could dress one name up as another.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")


def username_key(username: str) -> str:
    """The same for two names that differ only in case or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", username.strip()).casefold())


def validate_username(username: str) -> None:
    if _INVISIBLE.search(username) or not all(unicodedata.category(c)[0] in "LMN" or c in "._-@+" for c in username):
        raise ValidationError("Use letters of any script, digits and . _ - @ + only.")
