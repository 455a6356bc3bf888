"""Signing in and changing one's password, under the same limits as in the API."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from unfold.forms import AuthenticationForm

from tournaments.desk.admin.forms.fields import Form, PasswordField
from tournaments.desk.admin.views.base import form_errors_from_problems, posted_data, render_page
from vegas.accounts import passwords
from vegas.accounts.authentication import user_of
from vegas.accounts.login import password_guess
from vegas.exceptions import Problem
from vegas.http import rate_limits


class LoginForm(AuthenticationForm):  # type: ignore[misc]
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "The username or password is wrong, or this account is not an organizer's.",
    }

    def clean(self) -> dict[str, Any]:
        assert self.request
        try:
            with password_guess(self.cleaned_data.get("username", ""), rate_limits.address_of(self.request)):
                return dict(super().clean())
        except Problem as refusal:
            raise ValidationError(refusal.detail) from None


class OwnPasswordForm(Form):
    current_password = PasswordField(autocomplete="current-password")
    new_password = PasswordField(help_text="Eight characters or more. Your other devices are signed out.")
    again = PasswordField(label="New password again")

    def clean_again(self) -> None:
        if self.cleaned_data["again"] != self.cleaned_data.get("new_password"):
            raise ValidationError("The two differ.")


def change_own_password(request: HttpRequest) -> HttpResponse:
    user, form = user_of(request), OwnPasswordForm(posted_data(request))
    if form.is_valid():
        with form_errors_from_problems(form):
            old, new = form.cleaned_data["current_password"], form.cleaned_data["new_password"]
            passwords.change_password(user, old, new, rate_limits.address_of(request), keep=None)
            user.refresh_from_db()
            update_session_auth_hash(request, user)
            messages.success(request, "Your password is changed.")
            return redirect("admin:index")
    return render_page(request, "new", "Change your password", form=form, button="Change password", narrow=True)
