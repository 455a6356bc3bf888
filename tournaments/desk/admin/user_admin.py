"""Accounts and the Organizer role, for admins only: whoever can edit an account can become anyone."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.models import Group
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from unfold.widgets import UnfoldAdminPasswordWidget, UnfoldBooleanSwitchWidget

from tournaments.desk.admin import formatting
from tournaments.desk.admin.forms.fields import Form, LineField, PasswordField
from tournaments.desk.admin.model_admins import GuardedAdmin, M, badge
from tournaments.desk.admin.permissions import ORGANIZER, set_organizer
from tournaments.desk.admin.views.base import form_errors_from_problems, posted_data, render_page
from tournaments.desk.admin.views.moderation import players_matching
from tournaments.models import Ruling
from tournaments.moderation.permissions import players_of
from tournaments.services.audit_text import describe
from vegas.accounts import signup, suspensions
from vegas.accounts.authentication import user_of
from vegas.accounts.models import User
from vegas.accounts.usernames import MAX_USERNAME_LENGTH, find_by_usernames
from vegas.exceptions import Invalid
from vegas.forms import ChangesForm
from vegas.text import one_line


class ForAdmins(GuardedAdmin[M]):
    def has_view_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(self.add_label) and request.user.is_superuser


class OrganizerForm(Form):
    username = LineField(
        max_length=MAX_USERNAME_LENGTH, help_text="Of their account here, or of the one to make for them."
    )
    password = PasswordField(
        required=False, help_text="Only to make a new account. They can change it when they sign in."
    )

    def account(self, actor: User) -> User:
        username, password = self.cleaned_data["username"], self.cleaned_data["password"]
        user = find_by_usernames(User.objects.all(), [username]).get(username)
        if user is None:
            if not password:
                raise Invalid.field("username", "No account has that username. To make one, give it a password.")
            user = signup.register(username, signup.hash_password(password))
            Ruling.objects.create(actor=actor, action=Ruling.Action.SET_PASSWORD, player=user, changes="A new account.")
            return user
        if password:
            raise Invalid.field("username", "That account exists. If it is theirs, leave the password empty.")
        if user.is_guest or not user.is_active:
            raise Invalid.field("username", "A guest or a suspended account cannot be an organizer.")
        return user


class UserForm(ChangesForm, forms.ModelForm[User]):
    organizer = forms.BooleanField(
        required=False, widget=UnfoldBooleanSwitchWidget, help_text="Signs in here, and runs their own tournaments."
    )
    new_password = forms.CharField(
        required=False,
        strip=False,
        validators=[validate_password],
        widget=UnfoldAdminPasswordWidget({"autocomplete": "new-password"}),
        help_text="Empty: keep the old one. A new one signs them out everywhere, and is noted in the audit log.",
    )

    class Meta:
        labels = {"is_superuser": "Admin"}
        help_texts = {
            "is_superuser": "Manages every account and tournament.",
            "is_active": "Turn it off to suspend the account for good. Reports has a page that sets a time.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["organizer"] = self.instance.groups.filter(name=ORGANIZER).exists()

    def clean_name(self) -> str:
        return one_line(self.cleaned_data["name"])

    def clean(self) -> dict[str, Any]:
        super().clean()
        changes = self.changes()
        if self.instance.is_guest and any(map(changes.get, ("organizer", "is_superuser", "new_password"))):
            raise ValidationError("A guest must first choose a username and password of their own.")
        return changes


def _role(user: User) -> dict[str, bool]:
    organizer = user.groups.filter(name=ORGANIZER).exists()
    return {"organizer": organizer, "admin": user.is_superuser, "active": user.is_active}


def _log_role(actor: User, user: User, old: Mapping[str, bool]) -> None:
    if sentences := describe(old, _role(user)):
        Ruling.objects.create(actor=actor, action=Ruling.Action.SET_ROLE, player=user, changes=" ".join(sentences))


def _masked(email: str) -> str:
    """Enough to tell two addresses apart. A line outlives the account, and a whole address would name its owner."""
    mailbox, _, domain = email.rpartition("@")
    return f"{mailbox[:1]}…@{domain[:1]}…{domain.rpartition('.')[2]}" if email else "none"


class UserAdmin(ForAdmins[User]):
    add_label = "Add an organizer"
    show_add_link = False
    form = UserForm
    fieldsets = [
        (None, {"fields": ["username", "name", "email", "new_password"]}),
        ("Role", {"fields": ["organizer", "is_superuser", "is_active"]}),
    ]
    list_display = ["username", "name", "email", "role", "joined"]
    list_filter = ["is_staff", "is_guest", "is_active"]
    search_fields = ["username"]
    search_help_text = "Search by name, email, id or an app's user id"
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return players_of(user_of(request)).order_by(*self.ordering)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        return players_matching(queryset, search_term.strip()), False

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        """So that the last admin cannot lock themselves out."""
        return ["username", "is_superuser", "is_active"] if obj == request.user else ["username"]

    def save_model(self, request: HttpRequest, obj: User, form: UserForm, change: bool) -> None:
        actor, changes = user_of(request), form.cleaned_data
        stored = User.objects.select_for_update().get(pk=obj.pk)
        old_role, old_email = _role(stored), stored.email
        if changes.get("is_active"):
            suspensions.lift(obj.pk)
            stored.refresh_from_db()
        for name in changes.keys() - {"organizer", "new_password"}:
            setattr(stored, name, changes[name])
        if password := changes.get("new_password"):
            stored.set_password(password)
            stored.tokens.all().delete()
            update_session_auth_hash(request, stored)
            Ruling.objects.create(actor=actor, action=Ruling.Action.SET_PASSWORD, player=stored)
        stored.name_locked |= "name" in changes and bool(stored.name)
        stored.save()
        set_organizer(stored, changes.get("organizer", old_role["organizer"]))
        if "name" in changes:
            Ruling.objects.create(actor=actor, action=Ruling.Action.RENAME, player=stored)
        if changes.get("is_active") is False:
            suspensions.suspend(stored.pk, None, "")
        if stored.email != old_email:
            moved = f"From {_masked(old_email)} to {_masked(stored.email)}."
            Ruling.objects.create(actor=actor, action=Ruling.Action.SET_EMAIL, player=stored, changes=moved)
        _log_role(actor, stored, old_role)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = OrganizerForm(posted_data(request))
        if form.is_valid():
            with form_errors_from_problems(form), transaction.atomic():
                user = form.account(user_of(request))
                old_role = _role(user)
                set_organizer(user, True)
                _log_role(user_of(request), user, old_role)
                self.log_change(request, user, "Made an organizer.")
                messages.success(request, f"{user.username} is now an organizer, and can sign in to this desk.")
                return redirect("admin:index")
        note = "Organizers sign in here to set up and run tournaments. Each sees only their own."
        return render_page(request, "new", self.add_label, form=form, note=note, button="Make organizer", narrow=True)

    def role(self, row: User) -> str:
        if not row.is_active:
            return badge("suspended")
        if row.is_superuser:
            return badge("admin")
        if row.is_staff:
            return badge("organizer")
        return badge("guest" if row.is_guest else "player")

    @admin.display(ordering="created_at")
    def joined(self, row: User) -> str:
        return formatting.moment(row.created_at, "UTC")


class GroupAdmin(ForAdmins[Group]):
    """Only to look at. A switch on each account decides who is an organizer."""

    fields = ["name", "permissions"]
    ordering = ["name"]

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return False
