from django.urls import path

from vegas.web.views import shell

#: static/web/js/main.js says what each one shows.
PAGES = [
    "",
    "competitions/<str:id>/",
    "duels/<str:id>/",
    "games/<str:id>/",
    "invite/<str:code>/",
    "link/",
    "mail/",
    "me/",
    "reset/",
    "series/<str:id>/",
    "series/invite/<str:code>/",
    "tournaments/<str:id>/",
    "tournaments/<str:id>/screen/",
]

urlpatterns = [path(page, shell) for page in PAGES]
