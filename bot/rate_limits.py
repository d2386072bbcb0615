"""A sliding window, for keeping inside a platform's limits. Time is an argument."""


class Window:
    """At most `most` events in any `seconds`."""

    __slots__ = ("_most", "_seconds", "_times")

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._times: list[float] = []  # a tenth of a deque's size, and every chat has several

    def record(self, now: float) -> None:
        self._times.append(now)
        del self._times[: -self._most]

    def wait(self, now: float) -> float:
        """Seconds until one more event is allowed."""
        return 0.0 if self._room(now) else self._times[0] + self._seconds - now

    def even_wait(self, now: float) -> float:
        """Like `wait`, but the second half of the allowance is spread over the time that is left.

        Something that keeps running at the limit then slows down, instead of stopping dead.
        """
        room = self._room(now)
        if 2 * room > self._most:
            return 0.0
        last, freed = self._times[-1], self._times[0] + self._seconds
        return max(0.0, last + (freed - last) / (room + 1) - now)

    def take(self, now: float) -> bool:
        """Record an event if it is allowed, and say whether it was."""
        allowed = self._room(now) > 0
        if allowed:
            self.record(now)
        return allowed

    def _room(self, now: float) -> int:
        while self._times and self._times[0] + self._seconds <= now:
            del self._times[0]
        return self._most - len(self._times)
