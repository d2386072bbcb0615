"""The touch rule, for Bugz that their player has laid. Nothing is searched for, and none is moved.

Each refusal points at the Bugz to move, and none names a number that the player has yet to find.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.core.colonyz.colony import (
    STAR,
    Bug,
    Cell,
    Colony,
    Face,
    Link,
    neighbours,
    positions,
    show_faces,
)
from bot.core.colonyz.laid import Laid
from bot.core.colonyz.placement.race import ROW
from bot.core.colonyz.placement.runs import anchors
from bot.core.colonyz.placement.wanted import Wanted
from bot.core.maths.arithmetic import numbers, show
from bot.core.maths.calculation import Call, Number, Run
from bot.core.maths.limits import MOST_NUMBERS
from bot.core.pointed import Pointed
from bot.core.refusal import Refusal


def vet_cells(laid: Laid, flipped: tuple[Face, ...], colony: Colony) -> None:
    """What a page gets wrong only if it is behind the game, or has been tampered with."""
    if all(colony.at.get(bug.cell) == bug for bug in laid.bugz):
        raise Refusal("laid", "already")
    if unflipped := Counter(bug.face for bug in laid.bugz) - Counter(flipped):
        refusal = Refusal("laid", "unflipped", faces=show_faces(unflipped.elements()))
        raise _at(refusal, (bug for bug in laid.bugz if bug.face in unflipped))
    if taken := [b for b in laid.bugz if b.cell in colony.at or laid.cells.count(b.cell) > 1]:
        raise _at(Refusal("laid", "taken"), taken)
    if not colony.bugz and (strays := [bug for bug in laid.bugz if bug.cell not in ROW]):
        raise _at(Refusal("laid", "off-row"), strays)
    for star in laid.named:
        there = colony.at.get(star.cell)
        if there is None or there.face != STAR:
            raise Refusal("laid", "no-star")
        if there.named not in (None, star.named):
            raise _at(Refusal("laid", "star-named", named=(there.named or 0,)), [there])


def touched(laid: Laid, colony: Colony) -> list[Bug]:
    beside = {other for cell in laid.cells for other in neighbours(cell)}
    return [bug for bug in _as_named(laid, colony).bugz if bug.cell in beside]


def equation_as_laid(laid: Laid, call: Call, flipped: tuple[Face, ...], colony: Colony) -> Link:
    """For a call that is known to be true and of the right level."""
    if strays := _strays(laid.bugz):
        raise _at(Refusal("laid", "apart"), strays)
    beside = touched(laid, colony)
    if colony.bugz and not beside:
        raise _at(Refusal("laid", "loose"), laid.bugz)
    rest = _unlaid(laid, [number.value for number in numbers(call.said)])
    used, unused = [], []
    # A free ★ takes a number that no other Bug has.
    for bug in sorted(beside, key=lambda bug: bug.number is None):
        number = next(rest.elements(), None) if bug.number is None else bug.number
        if number is not None and rest[number] > 0:
            rest[number] -= 1
            used.append(replace(bug, named=number) if bug.face == STAR else bug)
        else:
            unused.append(bug)
    if unused:
        refusal = Refusal("laid", "touches", faces=_shown(unused), count=len(unused))
        raise _at(refusal, unused)
    if absent := tuple(rest.elements()):
        refusal = Refusal("laid", "absent", numbers=absent, count=len(absent))
        far = (bug.cell for bug in colony.bugz if bug.number in absent and bug not in used)
        held = positions(flipped, absent, besides=(bug.face for bug in laid.bugz))
        raise refusal.pointing(Pointed(tuple(far), held))
    return Link(show(call.said), laid.bugz, tuple(used))


def run_as_laid(laid: Laid, call: Call | None, step: int, colony: Colony) -> Link:
    """With no call, the run is from the least Bug laid to the greatest."""
    run = tuple(n.value for n in numbers(call.said)) if call else _spanned(laid, step)
    absent = tuple(_unlaid(laid, run).elements())
    if not colony.bugz and len(laid.bugz) < 2:
        raise _at(Refusal("laid", "race-short"), laid.bugz)
    if not colony.bugz and call and absent:
        raise Refusal("laid", "absent", numbers=absent, count=len(absent))
    joined = len(run) > len(laid.bugz) or not colony.bugz
    board = _as_named(laid, colony)
    paths = [
        path
        for longer in ([run] if joined else anchors(Wanted(run, (), step)))
        for path in _paths(longer, laid, board)
    ]
    if not paths:
        raise _broken(laid, step, board)
    # As for a typed link, a free ★ is left if a number will do.
    path = min(paths, key=lambda path: sum(bug not in board.bugz for bug in path))
    if not call and not colony.bugz and path[0].cell > path[-1].cell:
        run = run[::-1]  # as the row reads
    used = tuple(bug for bug in path if bug.cell in colony.at)
    return Link(show(Run(tuple(map(Number, run)))), laid.bugz, used)


def _at(refusal: Refusal, bugz: Iterable[Bug]) -> Refusal:
    return refusal.pointing(Pointed(tuple(dict.fromkeys(bug.cell for bug in bugz))))


def _shown(bugz: Iterable[Bug]) -> str:
    return show_faces(STAR if bug.number is None else bug.number for bug in bugz)


def _as_named(laid: Laid, colony: Colony) -> Colony:
    return colony.linked(Link("", (), laid.named))


def _unlaid(laid: Laid, written: Sequence[int]) -> Counter[int]:
    """The numbers that the Colony must supply."""
    if extra := Counter(laid.numbers) - Counter(written):
        refusal = Refusal("laid", "unused", numbers=tuple(extra.elements()), count=extra.total())
        raise _at(refusal, (bug for bug in laid.bugz if bug.number in extra))
    return Counter(written) - Counter(laid.numbers)


def _strays(bugz: Sequence[Bug]) -> list[Bug]:
    """Those outside the largest connected group."""
    cells = {bug.cell for bug in bugz}

    def group(start: Bug) -> set[Cell]:
        reached = {start.cell}
        while more := {other for cell in reached for other in neighbours(cell)} & cells - reached:
            reached |= more
        return reached

    largest = max(map(group, bugz), key=len)
    return [bug for bug in bugz if bug.cell not in largest]


def _in_order(laid: Laid) -> Iterator[tuple[Bug, Bug, range]]:
    """Each Bug, the next greatest, and the numbers from the one up to the other."""
    for low, high in pairwise(sorted(laid.bugz, key=lambda bug: bug.number or 0)):
        yield low, high, range(low.number or 0, (high.number or 0) + 1)


def _spanned(laid: Laid, step: int) -> tuple[int, ...]:
    least = min(laid.numbers)
    run = range(least, max(laid.numbers) + 1, step)[:MOST_NUMBERS]
    for low, high, _ in _in_order(laid):
        if low.number == high.number or high.number not in run:
            refusal = Refusal("laid", "run-step", low=_shown([low]), high=_shown([high]), step=step)
            raise _at(refusal, (low, high))
    return tuple(run)


def _paths(
    run: Sequence[int], laid: Laid, colony: Colony, path: tuple[Bug, ...] = ()
) -> Iterator[tuple[Bug, ...]]:
    """Each way along touching cells, by the Bugz laid and, for other numbers, the Colony's."""
    if len(path) == len(run):
        yield path
        return
    number = run[len(path)]
    new = [bug for bug in laid.bugz if bug.number == number]
    for bug in new or (bug for bug in colony.bugz if bug.number in (number, None)):
        follows = not path or bug.cell in neighbours(path[-1].cell)
        if follows and all(bug.cell != before.cell for before in path):
            named = replace(bug, named=number) if bug.face == STAR else bug
            yield from _paths(run, laid, colony, (*path, named))


def _broken(laid: Laid, step: int, colony: Colony) -> Refusal:
    for low, high, span in _in_order(laid):
        if not any(_paths(span[::step], laid, colony)):
            cause = "run-gap" if span[::step][2:] else "run-apart"
            refusal = Refusal("laid", cause, low=_shown([low]), high=_shown([high]), step=step)
            return _at(refusal, (low, high))
    return _at(Refusal("laid", "run-loose", step=step, count=len(laid.bugz)), laid.bugz)
