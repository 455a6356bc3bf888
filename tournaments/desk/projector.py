"""The key by which a projector follows a private tournament without anyone signing in on it."""

from uuid import UUID

from django.utils.crypto import constant_time_compare, salted_hmac

from tournaments.models import Tournament
from tournaments.selectors import SeenTournament, seen_by
from vegas.accounts.models import User
from vegas.exceptions import NotFound


def screen_path(tournament: Tournament) -> str:
    return f"/tournaments/{tournament.pk}/screen#{_key(tournament)}"


def tournament_by_key(viewer: User | None, tournament_id: UUID, key: str) -> SeenTournament:
    tournament = seen_by(viewer).filter(pk=tournament_id).first()
    if tournament is None or not constant_time_compare(key, _key(tournament)):
        raise NotFound("tournament")
    return tournament


def _key(tournament: Tournament) -> str:
    # From the invite code, so that replacing a leaked invite link replaces this too.
    return salted_hmac("projector", f"{tournament.pk} {tournament.invite_code}", algorithm="sha256").hexdigest()[:32]
