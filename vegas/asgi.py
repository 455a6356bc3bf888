"""For another ASGI server than the one that `vegas web` runs."""

from vegas import wsgi
from vegas.server.gateway import Gateway

application = Gateway(wsgi.application, threads=4, download_threads=60)
