"""The link at the foot of a mail. A mail program posts to it, as RFC 8058 says, and a person gets a button."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from vegas.accounts.subscriptions import unsubscribe_by_code
from vegas.exceptions import Problem
from vegas.http.rate_limits import address_of


@csrf_exempt
def unsubscribe(request: HttpRequest, code: str) -> HttpResponse:
    if request.method != "POST":  # so that a mail scanner that opens it changes nothing
        return render(request, "accounts/unsubscribe.html", {"asking": True})
    try:
        unsubscribe_by_code(code, address_of(request))
    except Problem as refusal:
        return render(request, "accounts/unsubscribe.html", {"refused": True}, status=refusal.status)
    return render(request, "accounts/unsubscribe.html")


urlpatterns = [path("unsubscribe/<str:code>/", unsubscribe)]
