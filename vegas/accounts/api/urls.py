from django.urls import path

from vegas.accounts.api import sessions

urlpatterns = [
    path("auth/register/", sessions.Register.as_view()),
    path("auth/guest/", sessions.Guest.as_view()),
    path("auth/login/", sessions.Login.as_view()),
    path("auth/logout/", sessions.Logout.as_view()),
    path("me/", sessions.Me.as_view()),
]
