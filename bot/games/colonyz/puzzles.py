"""The Colonies and hands that /practice sets, and the links that it offers to tap."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Final

from bot.core.chance import Chance
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, STAR, Colony, Face, in_order
from bot.core.colonyz.finding import helpful_link
from bot.core.colonyz.link import vet
from bot.core.colonyz.play import Play
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from bot.games.colonyz.examples import row

Hand = tuple[Face, ...]

# Each is true, and each leaves out the 9 that its Bugz would have to touch.
BAITS: Final = {Calculation.ONE: "3 + 2 = 5", Calculation.FULL: "2 × 4 − 3 = 5"}

_OPEN: Final = row(4, 3, 7)
UNFLIPPED: Final = Play({}, _OPEN)
_HANDS: Final[Mapping[Calculation, Mapping[str, Hand]]] = {
    Calculation.ONE: {
        "race": (1, 4, 6, 9, 10),
        "link": (2, 5),
        "touch": (2, 3, 4),
        "flip2": (6, 10),
        "flip4": (1, 5, 6, 10),
        "star": (9, STAR),
    },
    Calculation.FULL: {
        "race": (1, 3, 4, 8, 11),
        "link": (1, 2, 4),
        "touch": (2, 3, 4),
        "flip2": (2, 9),
        "flip4": (2, 5, 6, 9),
        "star": (11, STAR),
    },
}
FURTHER: Final = 100  # puzzles for each level. Each is slow to make, so all are kept
_GROWN_TO: Final = 9  # Bugz in a further puzzle's Colony, at least
_FLIPPED: Final = 4
_SIGNS: Final = "+−×"


def scripted(step: str, calculation: Calculation) -> Play:
    """The turn for a step of practice, just flipped."""
    stride = calculation.step
    hand = _run_hands(stride)[step] if stride else _HANDS[calculation][step]
    colony = {"race": Colony(), "touch": row(9, 8 if stride else 5, 9)}.get(step, _OPEN)
    return Play({}, colony, flipped=in_order(hand))


def _run_hands(stride: int) -> Mapping[str, Hand]:
    def counted(start: int, by: int) -> Hand:
        return tuple(face for face in (start + by, start + 2 * by) if 1 <= face <= 12)

    starts = [bug.face for bug in reversed(_OPEN.bugz)]
    ups = [counted(start, stride) for start in starts]
    up = max(ups, key=len)
    # Two steps from the Colony and no nearer, so that only the ★ can bridge the gap.
    beyond = [
        run[1] for run in ups if run[1:] and not {run[1] - stride, run[1] + stride} & {*starts}
    ]
    more = (*counted(4, -stride), *counted(7, -stride), *counted(3, stride))
    return {
        "race": (1, 4, 4 + stride, 11, 11),
        "link": up,
        "touch": counted(8, -stride),
        "flip2": (up[0], 11),
        "flip4": (*(up + more)[:3], 11),
        "star": (*beyond[:1], STAR),
    }


@lru_cache(maxsize=FURTHER * len(Calculation))
def further(number: int, calculation: Calculation) -> Play:
    """A Colony grown by real links, and a hand that has a link to it."""
    chance, colony = Chance(f"{calculation} {number}"), Colony()
    while len(colony.bugz) < _GROWN_TO:
        builder = chance.pick((Calculation.ONE, Calculation.SEQUENCE_1))
        if found := helpful_link(builder, _deal(chance), colony, no_padding=True):
            colony = colony.linked(found.link).freed()
    while True:
        hand = _deal(chance)
        if helpful_link(calculation, hand, colony, no_padding=True):
            return Play({}, colony, flipped=hand)


def _deal(chance: Chance) -> Hand:
    return in_order(chance.shuffled(SET)[:_FLIPPED])


def choices(calculation: Calculation, play: Play) -> list[str]:
    """The link that the hints lead to, among up to two false ones. Empty if there is no link."""
    found = helpful_link(calculation, play.hand, play.colony, no_padding=True)
    if not found:
        return []
    chance = Chance(found.text)
    misses = chance.shuffled(_altered(found.text, play))
    false = (text for text in misses if _is_false(text, calculation))
    return chance.shuffled([found.text, *islice(false, 2)])


def _altered(text: str, play: Play) -> list[str]:
    """With one change: a sign, a number for another in sight, or a ★ miscounted."""
    in_sight = {*play.hand, *(bug.face for bug in play.colony.bugz)} - {STAR}
    unused = sorted(in_sight - set(map(int, re.findall(r"\d+", text))))

    def others(part: str) -> Iterable[int | str]:
        if not part.isdigit():
            return _SIGNS.replace(part, "")
        named = int(part)
        return unused if named in in_sight else (named + 1, named + 2)

    return [
        f"{text[: part.start()]}{other}{text[part.end() :]}"
        for part in re.finditer(r"\d+|[+−×÷]", text)
        for other in others(part[0])
    ]


def _is_false(text: str, calculation: Calculation) -> bool:
    try:
        vet(read_links(text)[0], calculation)
    except Refusal as refusal:
        return refusal.reason == "false"
    return False
