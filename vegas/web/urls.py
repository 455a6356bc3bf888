from django.urls import path

from vegas.web.session_cookie import session_cookie
from vegas.web.views import shell

#: static/web/js/main.js says what each one shows.
PAGES = [
    "",
    "account/",
    "competitions/<str:id>/",
    "duels/<str:id>/",
    "games/<str:id>/",
    "invite/<str:code>/",
    "link/",
    "mail/",
    "me/",
    "players/<str:id>/",
    "ratings/",
    "reset/",
    "series/<str:id>/",
    "series/invite/<str:code>/",
    "tournaments/<str:id>/",
    "tournaments/<str:id>/screen/",
]

urlpatterns = [path("session/", session_cookie), *(path(page, shell) for page in PAGES)]
