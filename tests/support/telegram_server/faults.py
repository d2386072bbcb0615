"""Things that go wrong between a bot and Telegram."""

import math
from collections import Counter
from dataclasses import dataclass

from tests.support.telegram_server.errors import ApiError, Flood

EDITING = ("editMessageText", "editMessageMedia", "editMessageCaption", "editMessageReplyMarkup")
POSTING = ("sendMessage", "sendPhoto", "sendDocument", "editEphemeralMessageText", *EDITING)


class Dropped(Exception):
    """The connection is cut with no answer."""


@dataclass
class Rule:
    kind: str
    value: object
    methods: tuple[str, ...] | None = POSTING  # None for all
    chat: object = None
    times: float = 1
    chance: float = 1


class Faults:
    """Each fault takes these keywords, and returns its Rule, whose `times` counts down:

    methods: which calls it hits (default: those that post or edit; None for all)
    chat: only that Chat's
    times: how many it hits (default 1; `math.inf` until `clear`)
    chance: the share of those calls that it hits (default all)
    """

    def __init__(self, clock, random):
        self._clock = clock
        self._random = random
        self._rules = []
        self.repeat_chance = 0  # of each confirmed update being delivered once more
        self.struck = Counter()  # by kind

    def flood(self, seconds, **where):
        """A 429. Posting in that chat again before the time is up is a violation."""
        return self._add("flood", seconds, where)

    def error(self, code=502, **where):
        return self._add("error", code, where)

    def refuse(self, code, description, **where):
        """In exactly these words."""
        return self._add("refuse", (code, description), where)

    def answer(self, result, **where):
        """The call takes effect, but this is given as its result."""
        return self._add("answer", result, where)

    def delay(self, seconds, **where):
        return self._add("delay", seconds, where)

    def drop(self, **where):
        """Cut the connection before the call has had any effect."""
        return self._add("drop", 0, where)

    def drop_answer(self, **where):
        """Cut the connection after the call has taken effect."""
        return self._add("drop_answer", 0, where)

    def delay_answer(self, seconds, **where):
        return self._add("delay_answer", seconds, where)

    def lose_answer(self, **where):
        """The call takes effect, and then the connection stays open with no answer."""
        return self.delay_answer(math.inf, **where)

    def clear(self):
        self._rules.clear()
        self.repeat_chance = 0

    def repeats(self):
        repeated = self._random.random() < self.repeat_chance
        self.struck["repeat"] += repeated
        return repeated

    async def before(self, method, chat, parked):
        for rule in self._hits(method, chat, ("delay",)):
            with parked():
                await self._clock.sleep(rule.value)
        for rule in self._hits(method, chat, ("flood", "error", "refuse", "drop")):
            if rule.kind == "refuse":
                raise ApiError(*rule.value)
            if rule.kind == "drop":
                raise Dropped
            if rule.kind == "error":
                raise ApiError(rule.value, "Not Found" if rule.value == 404 else "Server Error")
            if chat and method in POSTING:
                chat.barred_until = self._clock.now() + rule.value
            raise Flood(rule.value)

    async def after(self, method, chat, result, parked):
        for rule in self._hits(method, chat, ("delay_answer",)):
            with parked():
                await self._clock.sleep(rule.value)
        for _ in self._hits(method, chat, ("drop_answer",)):
            raise Dropped
        return next((rule.value for rule in self._hits(method, chat, ("answer",))), result)

    def _add(self, kind, value, where):
        self._rules.append(Rule(kind, value, **where))
        return self._rules[-1]

    def _hits(self, method, chat, kinds):
        for rule in list(self._rules):
            if (
                rule.kind in kinds
                and rule.times > 0
                and (rule.methods is None or method in rule.methods)
                and rule.chat in (None, chat)
                and self._random.random() < rule.chance
            ):
                rule.times -= 1
                self.struck[rule.kind] += 1
                yield rule
