"""Small tools for keeping within limits: of rate, of memory and of time."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Coroutine, Hashable, Iterator
from itertools import count
from typing import Any, Final

from cachetools import TTLCache

log = logging.getLogger("sumhill.discord")

MOST_KEYS: Final = 10_000


class Pace:
    """Lets so many through each second, in the order in which they came."""

    def __init__(self, per_second: int) -> None:
        self._turns: deque[float] = deque(maxlen=per_second)

    async def turn(self) -> None:
        now = time.monotonic()
        full = len(self._turns) == self._turns.maxlen
        turn = max(now, self._turns[0] + 1) if full else now
        self._turns.append(turn)
        if turn > now:
            await asyncio.sleep(turn - now)


class Ration:
    """So many for each key, in a period that starts with its first."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._used: TTLCache[Hashable, Iterator[int]] = TTLCache(MOST_KEYS, seconds)

    def take(self, key: Hashable) -> bool:
        return next(self._used.setdefault(key, count())) < self._most


class Errands:
    """Work that nobody waits for, except at shutdown. It begins in the order given."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    async def finish(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self._tasks and (left := deadline - time.monotonic()) > 0:
            await asyncio.wait(self._tasks, timeout=left)  # an errand may start another
        for task in self._tasks:
            task.cancel()

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A Discord event could not be handled.", exc_info=error)
