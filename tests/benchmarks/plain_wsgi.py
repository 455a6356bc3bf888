"""The same application straight under Granian's WSGI server, which cannot hold streams: the yardstick for the front."""

import sys
from io import BytesIO
from queue import SimpleQueue

from django.conf import settings
from granian import Granian

from vegas.wsgi import application

THREADS, WAITING_THREADS = 4, 60
turns = SimpleQueue()


def whole_replies(environ, start_response):
    """As the front does, it lets a few requests into Django at a time and keeps slow clients out of their way."""
    environ["wsgi.input"] = BytesIO(environ["wsgi.input"].read())
    turns.get()
    response = application(environ, start_response)
    response.close()
    turns.put(None)
    return [response.content]


def serve():
    for _ in range(THREADS):
        turns.put(None)
    settings.DATABASES["default"]["OPTIONS"]["pool"] = {"min_size": 1, "max_size": 2 * THREADS}
    options = {"interface": "wsgi", "http": "1", "blocking_threads": THREADS + WAITING_THREADS, "log_enabled": False}
    Granian(f"{__name__}:whole_replies", port=int(sys.argv[1]), **options).serve()
