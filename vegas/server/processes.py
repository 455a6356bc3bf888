"""The four kinds of process. Each function runs until SIGTERM."""

import gc
import os
import shutil
import signal
import socket
import threading
import warnings
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

import django
import psutil
from celery import signals
from celery.exceptions import SecurityWarning
from django.conf import settings
from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import HTTPModes, Interfaces, Loops
from granian.log import LogLevels

from vegas.celery import MAIN_QUEUE, SOLVER_QUEUE, app
from vegas.server import open_files

#: How long a web process may take over its last requests.
WEB_STOP_SECONDS = 10
#: In each web process. Each download in progress has a thread, started only when needed.
DOWNLOAD_THREADS = 60
#: A thread's own files: the database, its journal, and an upload or a download.
_FILES_PER_THREAD = 4
_OTHER_FILES = 64


def web(host: str, port: int, processes: int, threads: int) -> None:
    _share_metrics(port)
    files = open_files.raise_limit() - _FILES_PER_THREAD * (threads + DOWNLOAD_THREADS) - _OTHER_FILES
    connections = min(files, 100_000)
    Granian(
        "vegas.asgi:application",
        address=host,
        port=port,
        interface=Interfaces.ASGI,
        loop=Loops.uvloop,
        http=HTTPModes.http1,
        websockets=False,
        workers=processes,
        # This counts idle connections too. Past it a new one waits, and leaves files for the requests in hand.
        backpressure=connections,
        backlog=4096,
        respawn_failed_workers=True,
        respawn_interval=0,
        workers_kill_timeout=WEB_STOP_SECONDS,
        log_level=LogLevels.error,
        log_dictconfig=settings.LOGGING,
    ).serve(target_loader=partial(_load_application, threads, connections), wrap_loader=False)


def worker(processes: int) -> None:
    _work(MAIN_QUEUE, processes)


def solver() -> None:
    """One solve at a time, and only with the CPU that play leaves over."""
    os.nice(10)
    os.environ.setdefault("NUMBA_CACHE_DIR", str(settings.DATA_DIR / "compiled"))
    signals.worker_ready.connect(_on_solver_ready)
    _work(SOLVER_QUEUE, 1)


def beat() -> None:
    _prepare_celery()
    app.Beat(quiet=True, redirect_stdouts=False).run()


def _load_application(threads: int, connections: int) -> Any:
    """Runs in each web process, so that no other has a pool of connections."""
    database: dict[str, Any] = settings.DATABASES["default"]
    if "postgresql" in database["ENGINE"]:
        # The spares are for downloads and the streams' poller. Giving up on a reconnection early keeps its back-off
        # short: the next request starts another.
        database["OPTIONS"]["pool"] = {"min_size": 1, "max_size": 2 * threads, "timeout": 2, "reconnect_timeout": 2}
    application = import_string(settings.WSGI_APPLICATION)
    from vegas.events.stream import open_streams
    from vegas.server.gateway import Gateway

    open_streams.capacity = connections * 3 // 4
    # A full collection walks every open stream, so there are few, and none looks at the code that is loaded by now.
    import_module(settings.ROOT_URLCONF)
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    return Gateway(application, threads, DOWNLOAD_THREADS)


def _share_metrics(port: int) -> None:
    """Each web process counts in a file of this folder, and a scrape adds them up."""
    if settings.METRICS_TOKEN:
        folder = settings.DATA_DIR / "metrics" / f"{socket.gethostname()}-{port}"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)


def _work(queue: str, processes: int) -> None:
    _prepare_celery()
    # Celery chats on standard output as it stops, outside the log's format.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    # Its warning about running as root is for those who accept pickles. This takes only JSON.
    warnings.simplefilter("ignore", SecurityWarning)
    process = app.Worker(
        hostname=f"{queue}-{os.getpid()}@{socket.gethostname()}",
        queues=[queue],
        concurrency=processes,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    gc.freeze()  # so that its children go on sharing what is loaded
    process.start()
    raise SystemExit(process.exitcode)


def _prepare_celery() -> None:
    django.setup()
    os.environ["CELERY_SKIP_CHECKS"] = "1"
    # With any receiver of this signal, Celery leaves logging as the settings have it.
    signals.setup_logging.connect(lambda **_: None, weak=False)


def _on_solver_ready(**_: object) -> None:
    from vegas.monitoring.heartbeats import vouch_for_busy_solver

    threading.Thread(target=vouch_for_busy_solver, daemon=True).start()
    signal.signal(signal.SIGTERM, _abandon_solve)


def _abandon_solve(number: int, frame: object) -> None:
    """A solve may be long, and the next solver finds it still owed."""
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            child.kill()
    os._exit(0)
