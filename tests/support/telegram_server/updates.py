"""The queue behind getUpdates."""

import asyncio
from collections import deque
from itertools import islice

from tests.support.telegram_server.errors import ApiError

PRESS_SECONDS, MESSAGE_SECONDS = 150, 24 * 3600
RIVAL = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)


class Updates:
    def __init__(self, clock, faults):
        self._clock = clock
        self._faults = faults
        self._queue = deque()  # of (update, when it expires)
        self._repeats = []
        self._poll = None
        self._last = (None, 0)  # the previous request's offset and time
        self.next_id = 1000
        self.allowed = ()  # empty for every kind
        self.malformed = False  # set it to send updates that break the specification

    @property
    def unconfirmed(self):
        return [update for update, _ in self._queue]

    @property
    def is_polled(self):
        """A bot is waiting for updates, and there are none."""
        return self._poll is not None and not self._poll.done()

    def push(self, kind, body):
        """The update, or None if the bot has not asked for that kind."""
        if self.allowed and kind not in self.allowed:
            return None
        update = {"update_id": self.next_id, kind: body}
        self.next_id += 1
        lifetime = PRESS_SECONDS if kind == "callback_query" else MESSAGE_SECONDS
        self._queue.append((update, self._clock.now() + lifetime))
        self.interrupt()
        return update

    def repeat(self, update):
        """Deliver an update once more, even if it has been confirmed."""
        self._repeats.append(update)
        self.interrupt()

    def interrupt(self, error=None):
        """End the long poll, if there is one."""
        if self.is_polled:
            self._poll.set_result(error)

    def rival(self):
        """What a second copy of the bot does to the first."""
        self.interrupt(ApiError(409, RIVAL))

    async def get(self, offset, limit, timeout, parked):  # noqa: ASYNC109
        now, (last_offset, last_time) = self._clock.now(), self._last
        self._last = (offset, now)
        if offset == last_offset:  # the real server's guard against bots that never confirm
            timeout = max(timeout, 3) if now < last_time + 3 else timeout
            limit = 1 if now < last_time + 0.5 and self._queue else limit
        self._confirm(offset)
        if timeout and not self._queue and not self._repeats:
            self.rival()
            poll = self._poll = asyncio.get_running_loop().create_future()
            alarm = self._clock.call_later(timeout, lambda: poll.done() or poll.set_result(None))
            try:
                with parked():
                    if error := await poll:
                        raise error
            finally:
                alarm.cancel()
        repeats, self._repeats = self._repeats[:limit], self._repeats[limit:]
        fresh = (update for update, expiry in self._queue if expiry > self._clock.now())
        return [*repeats, *islice(fresh, limit - len(repeats))]

    def _confirm(self, offset):
        if offset > self.next_id + 10:  # from before the ids started again, so it is ignored
            offset = 0
        now = self._clock.now()
        while self._queue and (self._queue[0][0]["update_id"] < offset or self._queue[0][1] <= now):
            update, _ = self._queue.popleft()
            if self._faults.repeats():
                self._repeats.append(update)
