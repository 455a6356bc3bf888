"""Calling Django from the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
Call = tuple[asyncio.Future[Any], Callable[..., Any], tuple[Any, ...]]


class ThreadPool:
    """As `loop.run_in_executor`, without its second future and its locks, which every move would pay for.

    The thread that rested last takes the next call, since its SQLite connection still has its pages cached.
    """

    def __init__(self, size: int) -> None:
        self._unstarted = size
        self._idle: list[SimpleQueue[Call]] = []
        self._waiting: deque[Call] = deque()

    def run(self, function: Callable[..., T], *args: Any) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        if self._unstarted and not self._idle:
            self._unstarted -= 1
            self._idle.append(inbox := SimpleQueue[Call]())
            Thread(target=self._work, args=[inbox], daemon=True).start()
        if self._idle:
            self._idle.pop().put((future, function, args))
        else:
            self._waiting.append((future, function, args))
        return future

    def _work(self, inbox: SimpleQueue[Call]) -> None:
        while True:
            self._call(inbox, *inbox.get())

    def _call(
        self, inbox: SimpleQueue[Call], future: asyncio.Future[T], function: Callable[..., T], args: tuple[Any, ...]
    ) -> None:
        try:
            outcome: tuple[Callable[[Any], None], object] = future.set_result, function(*args)
        except Exception as error:
            outcome = future.set_exception, error
        future.get_loop().call_soon_threadsafe(self._finish, inbox, future, *outcome)

    def _finish(
        self, inbox: SimpleQueue[Call], future: asyncio.Future[T], settle: Callable[[Any], None], value: object
    ) -> None:
        if self._waiting:
            inbox.put(self._waiting.popleft())
        else:
            self._idle.append(inbox)
        if not future.cancelled():
            settle(value)
