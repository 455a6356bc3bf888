from tests.api import Player
from vegas.accounts.models import User
from vegas.partners import keys
from vegas.partners.models import App


class Backend(Player):
    """An app's own server, which sends its key."""

    def __init__(self, name, *, may_organize=True):
        super().__init__()
        admin, self.app = User(is_superuser=True), App.objects.create(name=name)
        self.token = keys.issue_key(admin, self.app.pk)
        keys.allow_organizing(admin, self.app.pk, may_organize)
        self.app.refresh_from_db()
        self.user = self.app.account

    def sign_in(self, user_id, **more):
        session, player = self.post("/auth/app/", {"user_id": user_id, **more}, 201), Player()
        player.token, player.id = session["token"], session["user"]["id"]
        return player
