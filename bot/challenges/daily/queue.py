"""Taking turns, when thousands of chats have the same thing to do at the same moment."""

from typing import Any, Final
from weakref import WeakKeyDictionary

from bot.challenges.challenge import Challenge
from bot.ports.clock import steady

_EARLY: Final = 0.01  # seconds by which an alarm may ring early


class Queue:
    """Each bot's challenges go in the order in which they asked. One alone does not wait."""

    def __init__(self, per_second: int) -> None:
        self._gap = 1 / per_second
        self._free: WeakKeyDictionary[object, float] = WeakKeyDictionary()  # by runtime
        self._turns: WeakKeyDictionary[Challenge[Any], float] = WeakKeyDictionary()

    def later(self, challenge: Challenge[Any]) -> float | None:
        """When to ask again; or None if it is its turn, which is then used up."""
        runtime, now = challenge.runtime, steady(challenge.runtime.clock)()
        if challenge not in self._turns:
            self._turns[challenge] = max(now, self._free.get(runtime, now))
            self._free[runtime] = self._turns[challenge] + self._gap
        if (wait := self._turns[challenge] - now) > _EARLY:
            return runtime.clock.now() + wait
        del self._turns[challenge]
        return None


# A sixth of what Telegram allows, which is the least of any platform. Games keep the rest.
SENDING: Final = Queue(5)
READING: Final = Queue(20)
