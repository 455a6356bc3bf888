from tournaments.api.serializers import REASON_HELP
from tournaments.permissions import organized_tournament
from tournaments.selectors import SeenTournament
from vegas.api.fields import BodySerializer, LineField
from vegas.api.views import ApiView, Operation


class RulingBody(BodySerializer):
    reason = LineField(max_length=500, help_text=REASON_HELP)


class DeskView(ApiView):
    """A route for a tournament's organizers. Anyone else is refused before the request is read."""

    schema_tag = "organizing"
    tournament: SeenTournament

    def admit(self, operation: Operation) -> None:
        super().admit(operation)
        self.tournament = organized_tournament(self.player, self.kwargs["tournament_id"])
