"""An app's key acts as the app's own account, on the routes of an organizer."""

from typing import Any

from rest_framework.request import Request

from vegas.accounts.authentication import BearerAuthentication
from vegas.accounts.models import User
from vegas.exceptions import Problem
from vegas.partners import keys

_AREAS = {"app", "competitions", "daily", "players", "ratings", "reports", "series", "tournaments", "webhooks"}
#: An app plays in nothing, and gets into no account but by signing its own users in.
_PLAYERS_ONLY = {
    *("join_tournament", "join_series", "accept_series_invite", "join_competition"),
    *("start_game", "start_late_game", "create_report", "issue_recovery_link"),
}


class TokenOrKeyAuthentication(BearerAuthentication):
    def sign_in(self, token: str, request: Request) -> tuple[User, Any]:
        if not token.startswith(keys.PREFIX):
            return super().sign_in(token, request)
        app = keys.app_with_key(token)
        if not (app.may_organize and app.account):
            raise Problem("unauthenticated", "This app key only signs players in. An admin can let it organize.")
        handler = getattr((request.parser_context or {})["view"], str(request.method).lower(), None)
        id = getattr(getattr(handler, "operation", None), "id", None)
        if request.path_info.split("/")[3] not in _AREAS or id in _PLAYERS_ONLY:
            raise Problem("forbidden", "An app key cannot do this. Use the token of one of its players.")
        return app.account, app
