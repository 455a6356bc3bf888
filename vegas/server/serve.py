"""`vegas serve`: every role on one machine."""

import gc
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from importlib import import_module

import click
from django.conf import settings
from django.db import connections

from vegas.server import open_files, startup
from vegas.server import processes as server_processes
from vegas.server.addresses import Address
from vegas.server.supervisor import Child, supervise

_CELERY_MODULES = ("celery.apps.worker", "celery.worker.consumer", "celery.concurrency.prefork", "celery.beat")


def serve(address: Address, processes: int, threads: int, workers: int) -> None:
    open_files.raise_limit()
    startup.check_broker_and_cache()
    startup.migrate()
    # In production the output is a log, which must hold no password.
    if not settings.PRODUCTION and (admin := startup.create_first_admin()):
        click.echo(f"Created the first admin. Its password is shown only this once.\n  Username  {admin[0]}")
        click.echo(f"  Password  {admin[1]}")
    # Loaded once here, for every child to share. A connection must not be.
    for module in (settings.ROOT_URLCONF, *_CELERY_MODULES):
        import_module(module)
    connections.close_all()
    # A collection writes to every object that it looks at, which would give each child its own copy.
    gc.collect()
    gc.freeze()
    children = [
        Child(
            "web",
            partial(server_processes.web, address.ip, address.port, processes, threads),
            server_processes.WEB_STOP_SECONDS + 2,
        ),
        Child("worker", partial(server_processes.worker, workers), patience=20),
        Child("solver", server_processes.solver, patience=1),
        Child("beat", server_processes.beat, patience=2),
    ]
    supervise(children, _Banner(address).show_once_ready)


class _Banner:
    def __init__(self, address: Address) -> None:
        self.address, self.shown = address, False

    def show_once_ready(self) -> None:
        if self.shown or not self._ready():
            return
        self.shown, url = True, settings.PUBLIC_URL
        click.echo(
            f"Vegas is ready. Press Ctrl+C to stop it.\n"
            f"  Play      {url}/\n"
            f"  Admin     {url}/admin/\n"
            f"  API       {url}/api/docs/\n"
            f"  Data      {settings.DATA_DIR}"
        )
        if settings.DEBUG:
            click.echo("VEGAS_DEBUG is on, so an error page can show unseen cards and secrets to whoever meets it.")

    def _ready(self) -> bool:
        web = HTTPConnection(self.address.local_ip, self.address.port, timeout=1)
        with closing(web), suppress(OSError, HTTPException):
            web.request("GET", "/healthz")
            return web.getresponse().status == 200
        return False
