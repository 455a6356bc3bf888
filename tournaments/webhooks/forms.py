from typing import Any

from django import forms
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from tournaments.webhooks import endpoints
from tournaments.webhooks.models import Endpoint, WebhookEvent, every_event
from tournaments.webhooks.targets import check_url
from vegas.accounts.models import User
from vegas.exceptions import Invalid, Problem
from vegas.forms import ChangesForm


class EndpointForm(ChangesForm, forms.ModelForm[Endpoint]):
    """Asks the services' own checks, so that a refusal shows beside what was typed."""

    actor: User
    events = forms.MultipleChoiceField(
        choices=WebhookEvent.choices, initial=every_event, widget=UnfoldAdminCheckboxSelectMultipleWidget
    )

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        try:
            if "url" in self.changed_data and "url" in given:
                check_url(given["url"])
            if self.instance._state.adding:
                tournament = given.get("tournament")
                endpoints.check_new(self.actor, tournament and tournament.pk, given.get("whole_server", False))
        except Invalid as refusal:
            raise forms.ValidationError(dict(refusal.errors)) from None
        except Problem as refusal:
            raise forms.ValidationError(refusal.detail) from None
        return given
