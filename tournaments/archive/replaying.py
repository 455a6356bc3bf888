"""Replaying an archive's games in other processes, while this one reads on. No Django."""

import multiprocessing
import os
import signal
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from threading import Thread

from games.klondike import Malformed
from tournaments.archive.referee import Claim, check_claim

#: A batch is this many games, or fewer if their moves come to this many characters.
BATCH_GAMES, _BATCH_CHARACTERS = 1000, 1_000_000
_BATCHES_AHEAD = 6

#: A line's number, and what is wrong with it.
Fault = tuple[int, str]


class Replays:
    """Finds the first game that is not what its line claims. The helpers start only once there is a whole batch."""

    def __init__(self, helpers: int) -> None:
        self.helpers = helpers
        self.fault: Fault | None = None
        self._batch: list[tuple[int, Claim]] = []
        self._characters = 0
        self._sent: deque[Future[Fault | None]] = deque()
        self._pool: ProcessPoolExecutor | None = None

    def add(self, number: int, claim: Claim) -> None:
        self._batch.append((number, claim))
        self._characters += len(claim[0][0])
        if len(self._batch) < BATCH_GAMES and self._characters < _BATCH_CHARACTERS:
            return
        if pool := self._started_pool():
            self._sent.append(pool.submit(_first_fault, self._take_batch()))
            self._collect(leaving=_BATCHES_AHEAD)
        else:
            self.finish()

    def finish(self) -> None:
        """Afterwards, `fault` covers every game that was added."""
        if self._batch or self._sent:
            last = _first_fault(self._take_batch())
            self._collect(leaving=0)
            self.fault = self.fault or last

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _take_batch(self) -> list[tuple[int, Claim]]:
        batch, self._batch, self._characters = self._batch, [], 0
        return batch

    def _collect(self, leaving: int) -> None:
        while len(self._sent) > leaving:
            oldest = self._sent.popleft()
            self.fault = self.fault or oldest.result()

    def _started_pool(self) -> ProcessPoolExecutor | None:
        if self.helpers and not self._pool:
            try:
                self._pool = ProcessPoolExecutor(self.helpers, multiprocessing.get_context("spawn"), _follow_parent)
            except (NotImplementedError, OSError):  # a system without semaphores
                self.helpers = 0
        return self._pool


def _first_fault(batch: list[tuple[int, Claim]]) -> Fault | None:
    for number, claim in batch:
        try:
            check_claim(claim)
        except Malformed as error:
            return number, str(error)
    return None


def _follow_parent() -> None:
    """A helper leaves Ctrl+C to its parent, and ends with it even if that is killed."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()
