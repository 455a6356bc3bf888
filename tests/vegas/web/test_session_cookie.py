from django.test import Client

from vegas.web.session_cookie import COOKIE, PATH


def keep(token):
    browser = Client(enforce_csrf_checks=True)
    assert browser.post(PATH, headers={"authorization": f"Bearer {token}"}).status_code == 204
    return browser


def test_the_cookie_gives_the_session_back_until_it_is_forgotten(ann):
    browser = keep(ann.token)
    cookie = browser.cookies[COOKIE]
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Strict", PATH)
    reply = browser.get(PATH, headers={"origin": "https://elsewhere.example"})
    assert reply.json() == {"token": ann.token, "user": ann.get("/me/")}
    assert "no-store" in reply["Cache-Control"]
    assert "Access-Control-Allow-Origin" not in reply
    browser.delete(PATH)
    assert browser.get(PATH).status_code == 204


def test_a_dead_token_is_neither_kept_nor_given_back(ann):
    browser = keep(ann.token)
    ann.post("/auth/logout/", status=204)
    assert browser.get(PATH).status_code == 204
    assert COOKIE not in keep(ann.token).cookies


def test_the_api_does_not_take_the_cookie(ann):
    assert keep(ann.token).get("/api/v1/me/").status_code == 401
