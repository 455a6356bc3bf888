"""Content-Type, before Django reads it."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def without_charsets(application: WSGIApplication) -> WSGIApplication:
    """We read only UTF-8. Django would decode the query by any codec named here, and fail ahead of all middleware."""

    def receive(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        media_type, *parameters = environ.get("CONTENT_TYPE", "").split(";")
        if parameters:
            kept = [parameter for parameter in parameters if parameter.strip().lower().startswith("boundary=")]
            environ["CONTENT_TYPE"] = ";".join([media_type, *kept])
        return application(environ, start_response)

    return receive
