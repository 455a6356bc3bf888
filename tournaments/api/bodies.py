"""Request bodies that several routes share."""

from games.api.fields import DealInput, RulesInput
from tournaments.entries import MAX_INVITED_AT_ONCE
from tournaments.models import Tournament
from tournaments.models.tournament import MAX_DEALS
from tournaments.terms import TERMS
from vegas.accounts.usernames import MAX_USERNAME_LENGTH
from vegas.api.fields import Body, Choice, Items, Line, ModelBody, Text

REASON_HELP = "For the audit log. If the act bears on the result, the archive publishes it too."


def usernames(*, required: bool) -> Items:
    return Items(
        child=Text(max_length=MAX_USERNAME_LENGTH),
        max_length=MAX_INVITED_AT_ONCE,
        required=required,
        help_text="Usernames to invite.",
    )


class TermsBody(ModelBody):
    rules = RulesInput(required=False)
    deals = Items(child=DealInput(), min_length=1, max_length=MAX_DEALS, required=False, help_text="Or `deal_count`.")
    tiebreak = Choice(Tournament.Tiebreak.choices, allow_null=True, required=False)

    class Meta:
        model = Tournament
        fields = [*TERMS, "deals"]
        extra_kwargs = {"ranking": {"required": False, "help_text": "By default `total`, or `wins` under win scoring."}}


class ReasonBody(Body):
    reason = Line(max_length=500, allow_blank=True, default="", help_text=REASON_HELP)
