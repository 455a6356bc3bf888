from django.contrib import admin
from django.contrib.auth.models import Group

from games.models import Game
from tournaments.desk.admin import audit_log_admin, model_admins, report_admin, user_admin
from tournaments.models import Entry, Ruling, Tournament
from tournaments.moderation.models import Report
from tournaments.series.models import Series
from vegas.accounts.models import User


def register() -> None:
    admin.site.register(Tournament, model_admins.TournamentAdmin)
    admin.site.register(Series, model_admins.SeriesAdmin)
    admin.site.register(Entry, model_admins.EntryAdmin)
    admin.site.register(Game, model_admins.GameAdmin)
    admin.site.register(Ruling, audit_log_admin.RulingAdmin)
    admin.site.register(Report, report_admin.ReportAdmin)
    admin.site.register(User, user_admin.UserAdmin)
    admin.site.unregister(Group)
    admin.site.register(Group, user_admin.GroupAdmin)
