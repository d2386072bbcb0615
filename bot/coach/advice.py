"""From a player's recent turns to what might suit them next.

The aim is about four answers right in five: enough success to enjoy, and something left to learn.
Three things keep it from see-sawing. A wide band in which it says nothing; asking for more
evidence from fewer turns; and a long wait before a level that proved too hard is offered again.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile
from math import sqrt
from statistics import median
from typing import Final

from bot.core.table.dials import SEAT_TIMER, Choices
from bot.games.registry import GAMES, level_dial
from bot.ports.records import Turn

REMEMBERED: Final = 150  # turns
_JUDGED: Final = 48  # of them, the latest at this level
_FEWEST: Final = 8
_TOO_EASY: Final = 0.83  # share right, at the least that the turns allow
_TOO_HARD: Final = 0.72  # and at the most
_BEFORE_RETRYING: Final = 100  # turns
_BONUS_RUN: Final = 5
_QUICK: Final = 0.6  # of the time allowed


class Verdict(StrEnum):
    TOO_SOON = "too-soon"
    STAY = "stay"
    UP = "up"
    UP_FOR_BONUS = "up-for-bonus"
    GENTLER = "gentler"
    MORE_TIME = "more-time"


@dataclass(frozen=True)
class Advice:
    verdict: Verdict
    change: tuple[str, str] | None = None  # a dial's name, and the value to try
    bonus_pays: bool = False


def advise(game: str, choices: Choices, history: Sequence[Turn]) -> Advice:
    """`history` is oldest first, and `choices` are the player's own as they stand."""
    dial = level_dial(game)
    level = dial.chosen(choices)
    run = [*takewhile(lambda turn: turn.level == level, reversed(history))][::-1]
    allowed = _allowed(choices, history)
    turns = [turn for turn in run if _tests_level(turn, allowed)][-_JUDGED:]
    tries = [turn for turn in run if turn.extra][-_JUDGED:]
    harder, gentler = neighbour(game, level, 1), neighbour(game, level, -1)
    before = history[-len(run) - 1].level if len(run) < len(history) else None
    if harder == before and len(run) < _BEFORE_RETRYING:
        harder = None
    if harder and len(tries) >= _BONUS_RUN and all(map(_unaided, tries[-_BONUS_RUN:])):
        return Advice(Verdict.UP_FOR_BONUS, (dial.name, harder))
    if len(turns) < _FEWEST:
        return Advice(Verdict.TOO_SOON)
    least, most = _share_right(turns)
    quick = _is_quick(game, turns)
    if most < _TOO_HARD:
        if longer := _more_time(turns, allowed):
            return Advice(Verdict.MORE_TIME, (SEAT_TIMER.name, longer))
        return Advice(Verdict.GENTLER, (dial.name, gentler)) if gentler else Advice(Verdict.STAY)
    sure = least >= _TOO_EASY and quick
    pays = GAMES[game].gamble_pays(choices, turns, tries, sure)
    if harder and sure:
        return Advice(Verdict.UP, (dial.name, harder), pays)
    return Advice(Verdict.STAY, bonus_pays=pays)


def neighbour(game: str, level: str, way: int) -> str | None:
    """`way` is 1 for the next level up and -1 for a gentler one. None past the end."""
    for ladder in GAMES[game].ladders if game in GAMES else ():
        if level in ladder:
            at = ladder.index(level) + way
            return ladder[at] if 0 <= at < len(ladder) else None
    return None


def _unaided(turn: Turn) -> bool:
    return turn.right and not turn.hinted


def _allowed(choices: Choices, history: Sequence[Turn]) -> int | None:
    own = SEAT_TIMER.read(choices)
    return own if own != "table" else history[-1].allowed if history else None


def _tests_level(turn: Turn, allowed: int | None) -> bool:
    """Not a gamble on extra dice, a flip too small to be lost, or a timer since made longer."""
    hurried = turn.late and (allowed is None or (turn.allowed or 0) < allowed)
    return not (turn.extra or turn.is_puzzle or 0 < turn.flipped <= turn.spares or hurried)


def _share_right(turns: Sequence[Turn]) -> tuple[float, float]:
    """Wilson's interval, one standard deviation each way."""
    count, right = len(turns), sum(map(_unaided, turns))
    spread = sqrt(right * (count - right) / count + 0.25)
    return (right + 0.5 - spread) / (count + 1), (right + 0.5 + spread) / (count + 1)


def _is_quick(game: str, turns: Sequence[Turn]) -> bool:
    """By their own timer, so that a slow typist who has been given time can still move up."""
    untimed = 2 * (GAMES[game].rules.timer.read({}) or 0)
    shares = [turn.seconds / (turn.allowed or untimed) for turn in turns if turn.right]
    return bool(shares) and median(shares) <= _QUICK


def _more_time(turns: Sequence[Turn], allowed: int | None) -> str | None:
    """Someone who is right whenever they are in time needs time, not easier questions."""
    misses = [turn for turn in turns if not _unaided(turn)]
    if allowed is None or 3 * sum(turn.late for turn in misses) < 2 * len(misses):
        return None
    longer = (t for t in SEAT_TIMER.offered if t.isdecimal() and int(t) >= 1.5 * allowed)
    return next(longer, "off")
