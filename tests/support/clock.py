"""A clock that moves only when told to."""

import asyncio
import heapq
import itertools


class Alarm:
    def __init__(self, call):
        self.call = call

    def cancel(self):
        self.call = None


class FakeClock:
    def __init__(self, now=1_800_000_000.0):
        self._now = now
        self._jumped = 0
        self._alarms = []
        self._order = itertools.count()

    def now(self):
        return self._now + self._jumped

    def monotonic(self):
        return self._now

    def jump(self, seconds):
        """The date changes, and no wait does: the machine slept, or its clock was set."""
        self._jumped += seconds

    def stall(self, seconds):
        """Time passes with no alarm rung, as in a process that was stopped."""
        self._now += seconds

    def call_later(self, seconds, call):
        alarm = Alarm(call)
        heapq.heappush(self._alarms, (self._now + max(0, seconds), next(self._order), alarm))
        return alarm

    async def sleep(self, seconds):
        woken = asyncio.Event()
        alarm = self.call_later(seconds, woken.set)
        try:
            await woken.wait()
        finally:
            alarm.cancel()

    async def advance(self, seconds, settle=None):
        """Ring each alarm at its own time, awaiting `settle()` (such as `Bot.settled`) after it."""
        end = self._now + seconds
        while self._alarms and self._alarms[0][0] <= end:
            when, _, alarm = heapq.heappop(self._alarms)
            if alarm.call:
                self._now = max(self._now, when)
                alarm.call()
                await asyncio.sleep(0)
                if settle:
                    await settle()
        self._now = end
