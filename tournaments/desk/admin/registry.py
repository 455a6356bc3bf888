from django.contrib import admin
from django.contrib.auth.models import Group

from games.models import Game
from tournaments.desk.admin import audit_log, lists, users
from tournaments.models import Entry, Ruling, Tournament
from tournaments.series.models import Series
from vegas.accounts.models import User


def register() -> None:
    admin.site.register(Tournament, lists.TournamentAdmin)
    admin.site.register(Series, lists.SeriesAdmin)
    admin.site.register(Entry, lists.EntryAdmin)
    admin.site.register(Game, lists.GameAdmin)
    admin.site.register(Ruling, audit_log.RulingAdmin)
    admin.site.register(User, users.UserAdmin)
    admin.site.unregister(Group)
    admin.site.register(Group, users.GroupAdmin)
