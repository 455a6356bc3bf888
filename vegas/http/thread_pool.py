"""Calling Django from the event loop."""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class ThreadPool:
    """As `loop.run_in_executor`, without its second future and its locks, which every move would pay for."""

    def __init__(self, size: int) -> None:
        self._size, self._started, self._unfinished = size, 0, 0
        self._calls: SimpleQueue[tuple[asyncio.Future[Any], Callable[..., Any], tuple[Any, ...]]] = SimpleQueue()

    def run(self, function: Callable[..., T], *args: Any) -> asyncio.Future[T]:
        self._unfinished += 1
        if self._started < min(self._size, self._unfinished):
            self._started += 1
            Thread(target=self._work, daemon=True).start()
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._calls.put((future, function, args))
        return future

    def _work(self) -> None:
        while True:
            self._call(*self._calls.get())

    def _call(self, future: asyncio.Future[T], function: Callable[..., T], args: tuple[Any, ...]) -> None:
        try:
            outcome: tuple[Callable[[Any], None], object] = future.set_result, function(*args)
        except Exception as error:
            outcome = future.set_exception, error
        future.get_loop().call_soon_threadsafe(self._finish, future, *outcome)

    def _finish(self, future: asyncio.Future[T], settle: Callable[[Any], None], value: object) -> None:
        self._unfinished -= 1
        if not future.cancelled():
            settle(value)
