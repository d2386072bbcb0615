"""Moves on a fixed schedule.

A timed table moves every five seconds, and the other moves go round the untimed tables. A move's
time runs from when the schedule says it is due, so a bot that falls behind cannot slow the load.
"""

import asyncio
import math
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from benchmarks.party import Party, Sent, is_lobby

PROMPT_MS: Final = 250  # at the 99th percentile; a rate that is not sustained soon passes it

# In seconds.
REST: Final = 5  # between a timed table's moves
LAST_ANSWER: Final = 15

Figures = dict[str, float]


class Rota:
    """One platform's tables that are waiting for a move, the longest first."""

    def __init__(self) -> None:
        self.timed: deque[Party] = deque()
        self.untimed: deque[Party] = deque()
        self._is_timed: set[Party] = set()

    def add(self, party: Party, timed: bool) -> None:
        party.on_step = self._asked
        if timed:
            self._is_timed.add(party)
        self._asked(party, None)

    def take(self) -> Party | None:
        sent = self.timed[0].sent if self.timed else None
        rested = sent is not None and (not sent or time.time() - sent[-1].at >= REST)
        waiting = self.timed if rested or not self.untimed else self.untimed
        return waiting.popleft() if waiting else None

    def is_untouched(self, party: Party) -> bool:
        """The bot loads the timed tables as it starts, and no other before a move there."""
        return not party.sent and party not in self._is_timed

    def _asked(self, party: Party, _: Sent | None) -> None:
        if party.step.move and is_lobby(party.step.move):  # a rematch, on top of the schedule
            self._is_timed.add(party)
            party.play()
        elif party not in self.timed:
            (self.timed if party in self._is_timed else self.untimed).append(party)


@dataclass
class Run:
    """The moves of one measurement, which may be made in several stretches."""

    rotas: Sequence[Rota]  # Telegram's and Discord's
    telegram_share: float = 0.5
    moves: int = 0  # that fell due, whether or not a table was free to make them
    misses: int = 0  # at a table that cannot have been in the cache
    made: list[tuple[float, Sent]] = field(default_factory=list)  # each with when it was due

    async def drive(self, rate: int, seconds: float, *, until_hopeless: bool = False) -> None:
        start, moves, before = time.time(), round(rate * seconds), len(self.made)
        for slot in range(moves):
            if until_hopeless and slot % rate == 0 and self._late() > 0.01 * moves:
                break
            await asyncio.sleep((due := start + slot / rate) - time.time())
            await self._move(due)
        end, made = time.time() + LAST_ANSWER, self.made[before:]
        while time.time() < end and not all(sent.answered_at for _, sent in made):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    def figures(self) -> Figures:
        answered = [sent for _, sent in self.made if sent.answered_at]
        waits = sorted(self._waits_ms() or [1000 * LAST_ANSWER])
        return {
            "moves": self.moves,
            "cache_misses": self.misses,
            "unanswered": self.moves - len(answered),
            "dropped_pictures": sum(not sent.pictured for sent in answered),
            "p50_ms": waits[len(waits) // 2],
            "p99_ms": waits[math.ceil(0.99 * len(waits)) - 1],
        }

    def was_sustained(self) -> bool:
        figures = self.figures()
        faults = figures["unanswered"] + figures["dropped_pictures"]
        return figures["p99_ms"] <= PROMPT_MS and not faults

    async def _move(self, due: float) -> None:
        share = self.telegram_share
        rota = self.rotas[int((self.moves + 1) * share) == int(self.moves * share)]
        self.moves += 1
        while not (party := rota.take()) and time.time() < due + LAST_ANSWER:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        if party and party.step.move and not party.pending:
            self.misses += rota.is_untouched(party)
            self.made.append((due, party.play()))

    def _waits_ms(self) -> list[float]:
        now = time.time()
        return [1000 * ((sent.answered_at or now) - due) for due, sent in self.made]

    def _late(self) -> int:
        return sum(wait > PROMPT_MS for wait in self._waits_ms())
