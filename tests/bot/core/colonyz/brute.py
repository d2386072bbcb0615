"""The touch rule by brute force, on plain sets. It shares no code with the real search."""

from collections import Counter
from itertools import pairwise, permutations

from bot.core.colonyz.colony import STAR, Bug, Colony, neighbours
from bot.core.maths.calculation import Call, Equation, Function, Number, Run, Sign


def colony_of(*cells):
    """From (q, r, face), or (q, r, STAR, what it is named)."""
    return Colony(tuple(Bug((q, r), *rest) for q, r, *rest in cells))


def random_colony(rng, size, faces, *, stars=0.08, holes=0.5):
    """Connected, and anything from a blob to a tangle with pockets in it."""
    at = {}
    shore = [(0, 0)]
    while len(at) < size:
        cell = rng.choice(shore)
        crowded = sum(other in at for other in neighbours(cell)) > 2
        if cell in at or (crowded and rng.random() < holes):
            continue
        star = rng.random() < stars
        named = rng.choice([None, None, rng.choice(faces)]) if star else None
        at[cell] = Bug(cell, STAR if star else rng.choice(faces), named)
        shore += neighbours(cell)
    return Colony(tuple(at.values()))


def call_of(numbers, *, run=False, marked=(), stars=(), spot=None):
    """Placing never looks at the signs, so any will do."""
    marks = Counter(marked)
    written = []
    for number in numbers:
        written.append(Number(number, marks[number] > 0))
        marks[number] -= 1
    if run:
        return Call(Run(tuple(written)), tuple(stars), spot)
    left = written[0]
    for number in written[1:-1]:
        left = Function(Sign.PLUS, left, number)
    return Call(Equation(left, written[-1]), tuple(stars), spot)


def touched(cells, colony):
    return {other for cell in cells for other in neighbours(cell) if other in colony.at}


def shore(colony):
    return {other for cell in colony.at for other in neighbours(cell)} - set(colony.at)


def is_connected(cells):
    reached, waiting = set(), [next(iter(cells))]
    while waiting:
        reached.add(cell := waiting.pop())
        waiting += [other for other in neighbours(cell) if other in cells - reached]
    return reached == cells


def _supplies(numbers, bugz, flipped, marked, stars):
    """Can these Colony Bugz and some of the hand be the numbers?"""
    rest = Counter(numbers)
    rest.subtract(bug.number for bug in bugz if bug.number is not None)
    if min(rest.values()) < 0:
        return False
    free = sum(bug.number is None for bug in bugz)
    for hand_stars in range(flipped.count(STAR) + 1):
        for names in set(permutations(rest.elements(), free + hand_stars)):
            from_colony = Counter([bug.number for bug in bugz]) + Counter(names[:free])
            starred = Counter(names) + Counter(bug.named for bug in bugz)
            plain = rest - Counter(names)
            fits = plain <= Counter(flipped)
            if fits and Counter(marked) <= from_colony and Counter(stars) <= starred:
                return True
    return False


def most_in_equation(numbers, flipped, colony, *, marked=(), stars=(), spot=None):
    """Grows every connected group of cells, and returns the size of the largest that is legal."""
    written = Counter(numbers)
    most = (written & Counter(flipped)).total() + flipped.count(STAR)
    groups, best = {frozenset([cell]) for cell in ([spot] if spot else shore(colony))}, 0
    for size in range(1, min(most, len(numbers) - 1) + 1):
        verdicts, alive = {}, []
        for group in groups:
            cells = frozenset(touched(group, colony))
            if cells not in verdicts:
                bugz = [colony.at[cell] for cell in cells]
                shown = Counter(bug.number for bug in bugz if bug.number is not None)
                verdicts[cells] = shown <= written and size + len(bugz) <= len(numbers)
                complete = size + len(bugz) == len(numbers)
                if complete and _supplies(numbers, bugz, flipped, marked, stars):
                    best = size
            if verdicts[cells] and size + len(cells) < len(numbers) and size < most:
                alive.append(group)
        groups = {
            group | {other}
            for group in alive
            for cell in group
            for other in neighbours(cell)
            if other not in group and other not in colony.at
        }
    return best


def most_in_run(numbers, step, flipped, colony, *, marked=(), stars=(), spot=None):
    """Walks every path out from every Colony Bug, and returns the most new Bugz on a legal one."""
    way = numbers[1] - numbers[0] if len(numbers) > 1 else step
    before, after = numbers[0] - way, numbers[-1] + way
    best = 0
    for run in ((*numbers,), (before, *numbers), (*numbers, after)):
        if min(run) < 0 or not set(stars) <= set(run):
            continue
        old = {*marked, *run} - {n for n in numbers if n not in marked}
        for start, cell in ((i, cell) for i in range(len(run)) for cell in colony.at):
            order = [*range(start, len(run)), *reversed(range(start))]
            for path in _walks(run, order, {}, [cell], flipped, colony, old, stars):
                if spot is None or spot in path:
                    best = max(best, sum(cell not in colony.at for cell in path))
    return best


def _walks(run, order, path, options, hand, colony, old, stars):
    at, number = order[0], run[order[0]]
    for cell in options:
        if cell in path.values():
            continue
        if bug := colony.at.get(cell):
            fits = bug.number in (number, None) and (number not in stars or bug.face == STAR)
            hands = [hand] if fits else []
        else:
            face = number if number in hand and number not in stars else STAR
            fits = face in hand and number not in old
            hands = [hand[: hand.index(face)] + hand[hand.index(face) + 1 :]] if fits else []
        for rest in hands:
            longer = {**path, at: cell}
            if len(order) == 1:
                yield list(longer.values())
                continue
            beside = neighbours(longer.get(order[1] - 1) or longer[order[1] + 1])
            yield from _walks(run, order[1:], longer, beside, rest, colony, old, stars)


def assert_legal(link, numbers, step, flipped, colony):
    """Checks a link against the rules as they are written."""
    cells = {bug.cell for bug in link.laid}
    assert len(cells) == len(link.laid) > 0
    assert not cells & set(colony.at)
    assert Counter(bug.face for bug in link.laid) <= Counter(flipped)
    for bug in link.used:
        assert colony.at[bug.cell].face == bug.face
        assert colony.at[bug.cell].number in (None, bug.number)
    everyone = [*link.laid, *link.used]
    assert link.used
    assert len({bug.cell for bug in everyone}) == len(everyone)
    if step is None:
        assert is_connected(cells)
        assert touched(cells, colony) == {bug.cell for bug in link.used}
        assert sorted(bug.number for bug in everyone) == sorted(numbers)
        return
    path = sorted(everyone, key=lambda bug: bug.number)
    for bug, following in pairwise(path):
        assert following.number - bug.number == step
        assert following.cell in neighbours(bug.cell)
    unsaid = [bug for bug in path if bug.number not in numbers]
    assert len(path) - len(unsaid) == len(numbers)
    assert not unsaid or unsaid == list(link.used)
