"""Every best solution of a puzzle that a player could think of, from its numbers alone."""

from functools import cache
from itertools import combinations, permutations, product
from math import inf

from bot.core.colonyz.colony import STAR


def pairings(hand, colony):
    """At `one`: each way to link the hand two at a time, in each order."""
    if not hand:
        yield []
    for pair in combinations(sorted(hand), 2):
        for third in colony:
            a, b, c = sorted((*pair, third))
            if sign := "+" if a + b == c else "×" if a * b == c else "":
                for rest in pairings(set(hand) - set(pair), [*colony, *pair]):
                    yield [f"{a}{sign}{b}={c}", *rest]


def countings(step, hand, colony, best):
    """At a sequence: lists of runs. Each run is its new Bugz, outwards from a Colony number."""
    numbered = [face for face in hand if face != STAR]
    names = set(range(50)) - {*hand, *colony} if STAR in hand else [None]
    for name in sorted(names):
        left = numbered if name is None else [*numbered, name]
        runs = []
        for start in colony:
            stretch = [start]
            for number in stretch:
                beside = {number - step, number + step} - {*stretch}
                stretch += sorted(beside & {*numbered, *colony, name})
            while run := [number for number in stretch if number in left]:
                runs.append((start, run))
                left = [n for at, n in enumerate(left) if n not in run or n in left[:at]]
        if not left and len(runs) == best:
            for order in permutations(runs):
                # Second copies go after the first.
                if all(
                    a[0] != b[0] or runs.index(a) <= runs.index(b)
                    for a, b in combinations(order, 2)
                ):
                    yield [run for _, run in order]


def fewest_by_trying(step, hand, colony):
    """Every run, with each of its numbers from the hand, the ★ or the Colony. All fit."""

    @cache
    def fewest(hand, colony):
        least = inf if hand else 0
        for first, length in product(range(11), range(2, len(hand) + len(colony) + 1)):
            run = range(first, first + step * length, step)
            sources = [[*({n, STAR} & {*hand}), *([None] if n in colony else [])] for n in run]
            for faces in product(*sources):
                laid = [face for face in faces if face is not None]
                if 0 < len(laid) < length and laid.count(STAR) < 2:
                    rest = list(hand)
                    for face in laid:
                        rest.remove(face)
                    least = min(least, 1 + fewest(tuple(rest), colony | {*run}))
        return least

    return fewest(tuple(hand), frozenset(colony))
