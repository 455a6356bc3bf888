"""The same application straight under Granian's WSGI server, which cannot hold streams: the yardstick for the front."""

import sys

from django.conf import settings
from granian import Granian

from vegas.wsgi import application

THREADS = 4


def whole_replies(environ, start_response):
    """Granian sends a list in one write."""
    response = application(environ, start_response)
    response.close()
    return [response.content]


def serve():
    settings.DATABASES["default"]["OPTIONS"]["pool"] = {"min_size": 1, "max_size": 2 * THREADS}
    options = {"interface": "wsgi", "http": "1", "blocking_threads": THREADS, "log_enabled": False}
    Granian(f"{__name__}:whole_replies", port=int(sys.argv[1]), **options).serve()
