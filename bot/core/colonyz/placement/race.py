"""The opening race: there is no Colony yet, so the Bugz are laid in a row."""

from collections import Counter
from typing import Final

from bot.core.colonyz.colony import STAR, Bug
from bot.core.colonyz.placement.wanted import Wanted
from bot.core.refusal import Refusal

ROW: Final = tuple((q, 0) for q in range(-2, 3))  # room for all five


def opening_row(wanted: Wanted) -> tuple[Bug, ...]:
    if wanted.marked:
        raise Refusal("no-link", "race-marked")
    if len(wanted.numbers) < 2:
        raise Refusal("no-link", "race-short")
    if wanted.stars and not wanted.flipped_stars:
        raise Refusal("no-link", "race-no-star")
    if unwritten := Counter(wanted.stars) - Counter(wanted.numbers):
        raise Refusal("no-link", "star-unused", numbers=tuple(unwritten))
    wild = wanted.lacking.copy()
    if wild.total() > wanted.flipped_stars:
        cause = "race-one-star" if wanted.flipped_stars else "race-missing"
        raise Refusal("no-link", cause, numbers=tuple(wild.elements()), count=wild.total())
    row = []
    for q, number in enumerate(wanted.numbers, start=-((len(wanted.numbers) - 1) // 2)):
        row.append(Bug((q, 0), STAR, number) if wild[number] > 0 else Bug((q, 0), number))
        wild[number] -= 1
    return tuple(row)
