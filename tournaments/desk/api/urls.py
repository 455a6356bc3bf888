from django.urls import URLPattern, URLResolver, include, path

from tournaments.desk.api import exports, imports, links, records, recovery, repairs, screen, verifications

_of_an_entry = [
    path("grant-attempt/", repairs.GrantAttempt.as_view()),
    path("grant-time/", repairs.GrantTime.as_view()),
    path("disqualify/", repairs.Disqualify.as_view()),
    path("reinstate/", repairs.Reinstate.as_view()),
    path("link/", links.ReissueLink.as_view()),
    path("recovery-link/", recovery.IssueRecovery.as_view()),
]

_of_a_tournament: list[URLPattern | URLResolver] = [
    path("extend/", repairs.Extend.as_view()),
    path("deals/<int:number>/void/", repairs.VoidDeal.as_view()),
    path("entries/<uuid:player_id>/", include(_of_an_entry)),
    path("co-organizers/", records.CoOrganizers.as_view()),
    path("rulings/", records.Rulings.as_view()),
    path("flags/", records.Flags.as_view()),
    path("flags/<uuid:flag_id>/review/", records.ReviewFlag.as_view()),
    path("verifications/", verifications.Verifications.as_view()),
    path("verifications/<uuid:verification_id>/", verifications.OneVerification.as_view()),
    path("verifications/<uuid:verification_id>/differences/", verifications.Differences.as_view()),
    path("import/", imports.Import.as_view()),
    path("import/preview/", imports.PreviewImport.as_view()),
    path("links/", links.Links.as_view()),
    path("screen/", screen.Screen.as_view()),
    path("standings.csv", exports.StandingsCsv.as_view()),
    path("standings.xlsx", exports.StandingsXlsx.as_view()),
    path("entrants.csv", exports.EntrantsCsv.as_view()),
    path("entrants.xlsx", exports.EntrantsXlsx.as_view()),
]

urlpatterns = [
    path("tournaments/<uuid:tournament_id>/", include(_of_a_tournament)),
    path("auth/link/", links.SpendLink.as_view()),
    path("auth/link/preview/", links.PreviewLink.as_view()),
    path("me/recoveries/", recovery.Recoveries.as_view()),
]
