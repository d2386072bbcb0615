"""The next move in a puzzle: for hints, for telling that a player is stuck, and for proving it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, islice
from math import inf
from typing import Final, NamedTuple

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR
from bot.core.colonyz.ideas import hands, natural_idea
from bot.core.colonyz.openings import touches
from bot.core.colonyz.play import Play
from bot.core.colonyz.puzzle.fewest import fewest_runs, fewest_sums, pairs, star_names, sums
from bot.core.colonyz.puzzle.laying import lay, shown, tap_of
from bot.core.maths.calculation import Call
from bot.core.refusal import Refusal

_MOST_NUMBERS: Final = 6  # in a link at `full` that is looked for
_MOST_TRIED: Final = 12  # equations, since each may need the Colony laid out again


class Move(NamedTuple):
    call: Call
    after: Play


def best_move(calculation: Calculation, play: Play) -> Move | None:
    """The start of the shortest way that can be seen to link the rest, if any can."""
    if step := calculation.step:
        taps = [move for move in moves(calculation, play) if _runs_in_all(step, move.after) < inf]
        return min(taps, key=lambda move: _tap_rank(step, move), default=None)
    return next(_accepted(_equations(calculation, play, finishing=True), calculation, play), None)


def is_stuck(calculation: Calculation, play: Play) -> bool:
    """Only when there is no next link at all: to say so sooner would be a hint."""
    return bool(play.hand) and not any(moves(calculation, play))


def solved(calculation: Calculation, play: Play) -> Play | None:
    """As a player who followed every hint would leave it."""
    while play.hand:
        if not (move := best_move(calculation, play)):
            return None
        play = move.after
    return play


def has_room_for_every_pairing(play: Play) -> bool:
    """At `one`: whether each way to pair off the hand is accepted, in whatever order."""
    hand, colony = frozenset(play.hand), frozenset(shown(play))
    calls = [
        call
        for pair in pairs(hand, colony)
        if fewest_sums(hand - pair, colony | pair) == len(hand) / 2 - 1
        for call in _with_colony(tuple(pair), 1, play)
    ]
    moves = list(_accepted(calls, Calculation.ONE, play))
    return len(moves) == len(calls) and all(has_room_for_every_pairing(m.after) for m in moves)


def moves(calculation: Calculation, play: Play) -> Iterator[Move]:
    if not calculation.step:
        return _accepted(_equations(calculation, play, finishing=False), calculation, play)
    step, colony = calculation.step, shown(play)
    held = sorted({face for face in play.hand if {face - step, face + step} & {*colony}} - {STAR})
    names = star_names(step, play.hand, colony) if STAR in play.hand else []
    taps = [*(tap_of(face, face) for face in held), *(tap_of(name, STAR) for name in names)]
    return _accepted(taps, calculation, play)


def _accepted(calls: Iterable[Call], calculation: Calculation, play: Play) -> Iterator[Move]:
    for call in calls:
        try:
            yield Move(call, lay(call, calculation, play))
        except Refusal:
            continue


def _runs_in_all(step: int, play: Play) -> float:
    """The last link can still grow, so its Bugz count as if they were in hand."""
    before = replace(play, links=play.links[:-1])
    hand = [*play.hand, *(bug.number or 0 for bug in play.links[-1].laid)]
    return len(before.links) + fewest_runs(step, hand, shown(before))


def _tap_rank(step: int, move: Move) -> tuple[float, int, bool]:
    return _runs_in_all(step, move.after), len(move.after.links), bool(move.call.stars)


def _equations(calculation: Calculation, play: Play, *, finishing: bool) -> Iterator[Call]:
    find = _sums if calculation is Calculation.ONE else _long_sums
    return islice(find(play, finishing), _MOST_TRIED)


def _sums(play: Play, finishing: bool) -> Iterator[Call]:
    hand, colony = frozenset(play.hand), frozenset(shown(play))
    left = {laid: fewest_sums(hand - laid, colony | laid) for laid in sums(hand, colony)}
    for laid in sorted(left, key=left.__getitem__):
        if left[laid] < inf or not finishing:
            yield from _with_colony(tuple(sorted(laid)), 3 - len(laid), play)


def _long_sums(play: Play, finishing: bool) -> Iterator[Call]:
    for laying in [len(play.hand)] if finishing else range(1, len(play.hand) + 1):
        for touching in range(max(1, 4 - laying), min(3, _MOST_NUMBERS - laying) + 1):
            for laid in hands(play.hand, laying):
                yield from _with_colony(laid, touching, play)


def _with_colony(laid: tuple[int, ...], touching: int, play: Play) -> Iterator[Call]:
    """Those that fit as the Colony lies come first, and of those the easiest."""
    fitting = touches(play.colony, touching, len(laid))
    others = [
        touch for touch in combinations(sorted(shown(play)), touching) if touch not in fitting
    ]
    for some in (fitting, others):
        found = filter(None, (natural_idea(laid, touch) for touch in some))
        yield from (Call(idea.said) for idea in sorted(found, key=lambda idea: idea.effort))
