"""Choosing a puzzle's numbers, so that the first thing that comes to mind is seldom the best.

A hand never shares a number with its Colony, and at `one` and `full` it has no two alike. So a
typed link always says which Bugz are laid.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations, count, product
from math import inf
from typing import Final, NamedTuple

from bot.core.chance import Chance
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Face, in_order
from bot.core.colonyz.ideas import natural_idea
from bot.core.colonyz.puzzle.fewest import Numbers, fewest_runs, pairs, star_names, stretches

_FACES: Final = range(1, 13)
_TABLES: Final = (14, 15, 16, 18, 20, 21, 24, 27, 28, 30, 32, 35, 36, 40, 42, 45, 48)
# How many Bugz in hand, and from what. Among 1 to 12 alone, almost any two make a sum.
_PAIRINGS: Final = (
    *((6, range(1, most + 1)) for most in (14, 20)),
    (8, range(1, 21)),
    *((held, (*range(2, 11), *_TABLES[:12])) for held in (6, 8)),
)
_MOST_LUCK: Final = 0.2  # the chance that taking any pair that fits, each time, links them all
_IN_A_COUNT: Final = 6
_IN_A_SNAKE: Final = 8
_MOST_RUNS: Final = 4


class Deal(NamedTuple):
    colony: tuple[Face, ...]
    hand: tuple[Face, ...]
    least: int  # links: no solution can have fewer


def deals(calculation: Calculation, chance: Chance) -> Iterator[Deal]:
    """Endlessly, and all of one kind, so that a kind that is hard to deal is no rarer."""
    kinds: list[Callable[[Chance], Deal | None]]
    if step := calculation.step:
        kinds = [partial(kind, step) for kind in (_snake, _bridge, _island, _choice, _twins)]
    elif calculation is Calculation.ONE:
        kinds = [partial(_pairing, *kind) for kind in _PAIRINGS]
    else:
        kinds = [partial(_one_sum, *kind) for kind in ((3, 2), (4, 0), (4, 2), (5, 3))]
    kind = chance.pick(kinds)
    return filter(None, (kind(chance) for _ in count()))


def _counts(step: int, held: int, twins: int, chance: Chance) -> tuple[list[int], list[int]]:
    """A Colony and a hand from twelve numbers. In 6s, a set's own could make no run but pairs."""
    firsts = chance.shuffled(range(1, step + 1))[:2]
    counts = (first + step * at for first in firsts for at in range(_IN_A_COUNT))
    numbers = chance.shuffled(_FACES if step == 1 else counts)
    return numbers[:3], [*numbers[3 : 3 + held], *numbers[3 : 3 + twins]]


def _runs(step: int, colony: list[int], hand: list[int]) -> Deal | None:
    least = fewest_runs(step, hand, colony)
    return Deal(tuple(colony), in_order(hand), int(least)) if least <= _MOST_RUNS else None


def _with_star(step: int, colony: list[int], hand: list[int]) -> Deal | None:
    """Only if just one number for the ★ is best."""
    names = star_names(step, (), {*colony, *hand})
    first, second, *_ = sorted(fewest_runs(step, [*hand, name], colony) for name in names)
    return _runs(step, colony, [*hand, STAR]) if first < second else None


def _gaps(step: int, seen: set[int]) -> list[int]:
    return [name for name in star_names(step, (), seen) if {name - step, name + step} <= seen]


def _snake(step: int, chance: Chance) -> Deal | None:
    """One run takes the whole hand, through two Colony numbers and the ★."""
    numbers = range(1 + chance.below(max(step, 5)), 100, step)[:_IN_A_SNAKE]
    _, *colony = inside = chance.shuffled(numbers[1:-1])[:3]
    stray = chance.pick([face for face in _FACES if face not in numbers])
    hand = [number for number in numbers if number not in inside]
    return _with_star(step, [*colony, stray], hand)


def _bridge(step: int, chance: Chance) -> Deal | None:
    """The ★ saves a link, but only in one place."""
    colony, hand = _counts(step, 5 + chance.below(2), 0, chance)
    return _with_star(step, colony, hand) if 2 < fewest_runs(step, hand, colony) < inf else None


def _island(step: int, chance: Chance) -> Deal | None:
    """Some Bugz can be reached only over the ★, though it would fill another gap too."""
    colony, hand = _counts(step, 5 + chance.below(2), 0, chance)
    tempting = len(_gaps(step, {*colony, *hand})) > 1
    return (
        _with_star(step, colony, hand)
        if tempting and fewest_runs(step, hand, colony) == inf
        else None
    )


def _choice(step: int, chance: Chance) -> Deal | None:
    """The ★ could fill either of two gaps, and second copies make one of them better."""
    colony, hand = _counts(step, 5, 2, chance)
    return _with_star(step, colony, hand) if _gaps(step, {*colony, *hand})[1:] else None


def _twins(step: int, chance: Chance) -> Deal | None:
    """No ★. Second copies must share a link, and runs must go right through the Colony."""
    colony, hand = _counts(step, 5 + chance.below(2), 2, chance)
    found = list(stretches(step, {*colony, *hand}))
    inside = {number for stretch in found for number in stretch[1:-1]}
    together = any({*hand[-2:]} <= {*stretch} for stretch in found)
    return _runs(step, colony, hand) if together and len(inside & {*colony}) > 1 else None


def _pairing(held: int, faces: Sequence[int], chance: Chance) -> Deal | None:
    """A sum with one sign lays two Bugz at most, so the hand must be paired off."""
    numbers = chance.shuffled(faces)
    colony, hand = tuple(numbers[-3:]), in_order(numbers[:held])

    @cache
    def luck(left: Numbers) -> float:
        after = [luck(left - pair) for pair in pairs(left, frozenset({*colony, *hand} - left))]
        return sum(after) / len(after) if after else float(not left)

    return Deal(colony, hand, held // 2) if 0 < luck(frozenset(hand)) <= _MOST_LUCK else None


def _one_sum(held: int, large: int, chance: Chance) -> Deal | None:
    """All in one link, which takes more than + and − and one × or ÷."""
    small = chance.shuffled(range(2, 14))  # ÷ 1 would be a way to be rid of a 1
    colony, hand = (*chance.shuffled(_TABLES)[:large], *small[held:])[:3], in_order(small[:held])
    if any(_is_plain((*hand, number)) for number in colony):
        return None
    return Deal(colony, hand, 1) if any(natural_idea(hand, (n,)) for n in colony) else None


def _is_plain(numbers: Sequence[int]) -> bool:
    ways = [numbers]
    for a, b in combinations(sorted(numbers), 2):
        rest = [number for number in numbers if number not in (a, b)]
        ways += [(a * b, *rest), *([] if b % a else [(b // a, *rest)])]
    return any(sum(terms) == 0 for way in ways for terms in product(*((n, -n) for n in way)))
