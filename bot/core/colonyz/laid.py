"""A link whose player has laid its Bugz, and the text that says so.

`lay 3@1,0 *2@2,0 [5]@0,0 | 3 + 2 = 5` lays a 3, and a ★ as 2, beside a Colony ★ that is to be 5.
A sequence needs no calculation.
"""

import re
from dataclasses import dataclass
from typing import Final

from bot.core.colonyz.colony import STAR, Bug, Cell
from bot.core.maths.calculation import Call
from bot.core.maths.limits import BIGGEST, MOST_NUMBERS
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal

_LAY: Final = re.compile(r"\s*lay\b([^|]*)\|?(.*)", re.DOTALL)
_BUG: Final = re.compile(r"(\*?\d{1,9}|\[\d{1,9}\])@(-?\d{1,4}),(-?\d{1,4})", re.ASCII)


@dataclass(frozen=True)
class Laid:
    bugz: tuple[Bug, ...]  # the new ones
    call: Call | None = None
    named: tuple[Bug, ...] = ()  # the Colony's ★s, as the player means them

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(bug.cell for bug in self.bugz)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(bug.number or 0 for bug in self.bugz)


def read_move(text: str) -> tuple[Call | Laid, ...]:
    """One link that was laid, or any number that were typed. Raises Refusal."""
    if not (lay := _LAY.match(text)):
        return read_links(text)
    words = lay[1].split()
    new = tuple(_bug(word) for word in words if not word.startswith("["))
    named = tuple(_bug(word) for word in words if word.startswith("["))
    if len(words) > MOST_NUMBERS:
        raise Refusal("unreadable", "too-many", most=MOST_NUMBERS, count=len(words))
    call, *more = read_links(lay[2]) if lay[2].strip() else (None,)
    if more or not new:
        raise Refusal("unreadable", "laid")
    return (Laid(new, call, named),)


def lay_text(bugz: tuple[Bug, ...], used: tuple[Bug, ...] = (), calculation: str = "") -> str:
    """What `read_move` takes for just these Bugz, with the ★s among those `used` named."""
    new = ((f"*{bug.named}" if bug.face == STAR else str(bug.face), bug.cell) for bug in bugz)
    stars = ((f"[{bug.named}]", bug.cell) for bug in used if bug.face == STAR)
    words = " ".join(f"{shown}@{q},{r}" for shown, (q, r) in (*new, *stars))
    return f"lay {words}|{calculation}".removesuffix("|")


def _bug(word: str) -> Bug:
    if not (found := _BUG.fullmatch(word)):
        raise Refusal("unreadable", "laid")
    number, cell = int(found[1].strip("*[]")), (int(found[2]), int(found[3]))
    if number > BIGGEST:
        raise Refusal("unreadable", "too-big", most=str(BIGGEST))
    return Bug(cell, number) if found[1].isdigit() else Bug(cell, STAR, number)
