import json

import pytest
from django.test import Client, RequestFactory

from vegas.http.content_type import without_charsets


@pytest.mark.parametrize(
    "parameter", ["charset=rot13", "charset=hex", "charset=idna", "charset=utf-16", "charset=\0", "a*=nothing''%FF"]
)
def test_a_charset_changes_nothing_since_json_is_always_utf_8(db, parameter):
    body = json.dumps({"name": "Zoë"}, ensure_ascii=False)
    environ = RequestFactory().post("/api/v1/auth/guest/?a=%FF", body, "application/json").environ
    environ["CONTENT_TYPE"] += f"; {parameter}"
    reply = without_charsets(lambda environ, _: Client().handler(environ))(environ, None)
    assert json.loads(reply.content)["user"]["name"] == "Zoë"


def test_an_upload_keeps_its_boundary():
    environ = {"CONTENT_TYPE": "multipart/form-data; charset=hex; boundary=x"}
    assert (
        without_charsets(lambda environ, _: environ["CONTENT_TYPE"])(environ, None) == "multipart/form-data; boundary=x"
    )
