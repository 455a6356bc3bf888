from django.urls import path

from vegas.accounts.api import friends, me, passwords, sessions, subscriptions

urlpatterns = [
    path("auth/register/", sessions.Register.as_view()),
    path("auth/guest/", sessions.Guest.as_view()),
    path("auth/login/", sessions.Login.as_view()),
    path("auth/logout/", sessions.Logout.as_view()),
    path("auth/password-reset/", passwords.PasswordReset.as_view()),
    path("auth/password-reset/confirm/", passwords.ConfirmReset.as_view()),
    path("auth/mail/", subscriptions.ConfirmMail.as_view()),
    path("me/mail/", subscriptions.MyMail.as_view()),
    path("me/", me.Me.as_view()),
    path("me/account/", me.Account.as_view()),
    path("me/password/", passwords.Password.as_view()),
    path("me/tokens/", me.Tokens.as_view()),
    path("me/tokens/<uuid:token_id>/", me.OneToken.as_view()),
    path("friends/", friends.Friends.as_view()),
    path("friends/<uuid:player_id>/", friends.OneFriend.as_view()),
    path("friends/<uuid:player_id>/accept/", friends.Accept.as_view()),
    path("blocks/", friends.Blocks.as_view()),
    path("blocks/<uuid:player_id>/", friends.OneBlock.as_view()),
]
