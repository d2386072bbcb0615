"""Ways to spoil the bot's requests."""

import asyncio
import math
from dataclasses import dataclass, field

from tests.support.discord_server.limits import Refused, too_fast


class Dropped(Exception):
    """The connection is cut, with no response."""


@dataclass(eq=False)
class Fault:
    """Spoils the next `times` requests that match, or a random share of them."""

    # Which requests: "login", "menu", "sync", "send", "edit", "delete", "callback", "original",
    # "followup", "threads", "thread", "usher" or "dm".
    route: str | None = "send"  # None: any
    channel: object = None
    times: float = 1
    chance: float = 1.0
    after: bool = False  # the request takes effect first, and only its response is spoilt

    error: Exception | None = None
    seconds: float = 0
    held: bool = False
    met: asyncio.Event = field(default_factory=asyncio.Event)
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self):
        self._released.set()

    async def strike(self):
        self.met.set()
        if self.held:
            await self._released.wait()
        if self.seconds:
            await asyncio.sleep(self.seconds)
        if self.error:
            raise self.error.with_traceback(None)


class Faults:
    """Each method takes `Fault`'s first five fields, and returns the `Fault`."""

    ALWAYS = math.inf

    def __init__(self, random):
        self._random = random
        self._faults = []
        self._struck = set()

    def fail(self, status, code=0, *, errors=None, **which):
        """`errors` names the fields that are refused, nested as they are in the request."""
        more = {"errors": errors} if errors else {}
        return self._add(Fault(error=Refused(status, code, "A fault on purpose", **more), **which))

    def rate_limit(self, seconds, *, everywhere=False, **which):
        return self._add(Fault(error=too_fast(seconds, everywhere=everywhere), **which))

    def drop(self, **which):
        return self._add(Fault(error=Dropped(), **which))

    def delay(self, seconds, **which):
        return self._add(Fault(seconds=seconds, **which))

    def hold(self, **which):
        """Until its `release()`: a delay that takes no real time."""
        return self._add(Fault(held=True, **which))

    def clear(self):
        for fault in (*self._faults, *self._struck):
            fault.release()
        self._faults.clear()

    def draw(self, route, channel):
        for fault in self._faults:
            matches = fault.route in (None, route) and fault.channel in (None, channel)
            if matches and self._random.random() < fault.chance:
                fault.times -= 1
                self._struck.add(fault)
                if not fault.times:
                    self._faults.remove(fault)
                return fault
        return None

    def _add(self, fault):
        self._faults.append(fault)
        return fault
