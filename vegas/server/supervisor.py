"""Keeps each role running in a process group of its own, and takes them all along when it ends."""

import logging
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.process import BaseProcess

logger = logging.getLogger(__name__)

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_TICK = 0.1
_STEADY_SECONDS = 10
_LONGEST_DELAY = 8


class Child:
    """A role, and how many seconds it may take to stop."""

    def __init__(self, name: str, run: Callable[[], None], patience: float) -> None:
        self.name, self.run, self.patience = name, run, patience
        self.process: BaseProcess | None = None
        self.starts_at = self.delay = 0.0

    def keep_running(self) -> None:
        now = time.monotonic()
        if self.process and not self.process.is_alive():
            # One that keeps dying young is restarted more and more slowly.
            steady = now - self.starts_at > _STEADY_SECONDS
            self.delay = 0 if steady else min(_LONGEST_DELAY, 2 * self.delay + 0.25)
            self.starts_at = now + self.delay
            logger.error("The %s process ended with status %s, and will be restarted", self.name, self.process.exitcode)
            self.kill()
        if self.process is None and now >= self.starts_at:
            self._start()

    def ask_to_stop(self) -> None:
        if self.process:
            self.process.terminate()

    def wait(self, asked_at: float) -> None:
        while self.process and self.process.is_alive() and time.monotonic() < asked_at + self.patience:
            time.sleep(_TICK / 2)

    def kill(self) -> None:
        if self.process and self.process.pid:
            self.process.kill()
            # macOS answers PermissionError for a group of zombies.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.join()
            self.process.close()
            self.process = None

    def _start(self) -> None:
        # A fork starts at once and shares the loaded code, but only Linux makes it safe.
        context = multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing.get_context()
        self.process = context.Process(target=_run_tethered, args=[self.run], name=self.name)
        self.starts_at = time.monotonic()
        self.process.start()
        logger.info("Started %s as process %s", self.name, self.process.pid)


def supervise(children: Sequence[Child], on_tick: Callable[[], None]) -> None:
    """Run until a signal to stop. A second one cuts short the wait for work in hand."""
    signals: list[int] = []

    def on_signal(number: int, frame: object) -> None:
        if signals:
            for child in children:
                child.patience = 0
        signals.append(number)

    for number in _STOP_SIGNALS:
        # One that is ignored stays so, as under nohup.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, on_signal)
    try:
        while not signals:
            for child in children:
                child.keep_running()
            on_tick()
            time.sleep(_TICK)
    finally:
        _stop(children)


def _stop(children: Sequence[Child]) -> None:
    logger.info("Stopping")
    asked_at = time.monotonic()
    for child in children:
        child.ask_to_stop()
    for child in children:
        child.wait(asked_at)
        child.kill()


def _run_tethered(run: Callable[[], None]) -> None:
    os.setsid()
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    supervisor = multiprocessing.parent_process()
    assert supervisor
    # The pipe closes when the supervisor dies, even by SIGKILL. The shell then ends this whole group.
    _tether = subprocess.Popen(["/bin/sh", "-c", "read _; kill -s KILL 0"], stdin=supervisor.sentinel)
    run()
