"""Which Bugz a hint, or the refusal of a typed link, is about."""

from collections.abc import Iterable, Sequence

from bot.core.colonyz.colony import STAR, Cell, Colony, Face, Link, neighbours, positions
from bot.core.colonyz.openings import spots
from bot.core.maths.arithmetic import numbers
from bot.core.maths.calculation import Call
from bot.core.pointed import Pointed
from bot.core.refusal import Refusal


def at_link(link: Link, hand: Sequence[Face], *, where: bool) -> Pointed:
    """The Bugz that go together, and perhaps `where` they go."""
    held = positions(hand, (bug.face for bug in link.laid))
    places = tuple(bug.cell for bug in link.laid if where)
    return Pointed(tuple(bug.cell for bug in link.used), held, places)


def at_typed(refusal: Refusal, call: Call, hand: Sequence[Face], colony: Colony) -> Pointed:
    """The flipped Bugz that were written, and the Colony's that the refusal speaks of."""
    if refusal.cause == "none-flipped":
        return Pointed(hand=tuple(range(len(hand))))
    starred = "star" in refusal.cause
    held = positions(hand, [*(n.value for n in numbers(call.said)), *[STAR] * starred])
    if refusal.reason != "no-link":
        return Pointed(hand=held)
    meant = (*_fact(refusal, "number"), *_fact(refusal, "numbers"))
    cells = [b.cell for b in colony.bugz if b.number in meant or (starred and b.face == STAR)]
    asked = tuple(cell for name, cell in spots(colony) if name == refusal.facts.get("spot"))
    # Of the numbers that are in the way, only the Bugz that really are.
    near = _around(asked or _around(cells) - colony.at.keys())
    cells += [
        b.cell for b in colony.bugz if b.number in _fact(refusal, "others") and b.cell in near
    ]
    return Pointed(tuple(cells), held, asked)


def _fact(refusal: Refusal, name: str) -> tuple[int, ...]:
    fact = refusal.facts.get(name)
    return fact if isinstance(fact, tuple) else ()


def _around(cells: Iterable[Cell]) -> set[Cell]:
    return {other for cell in cells for other in neighbours(cell)}
