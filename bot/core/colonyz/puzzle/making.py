"""A puzzle from a seed: dealt, laid out, and then solved through the referee."""

from functools import lru_cache

from bot.core.chance import Chance
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import Bug, Cell, Colony, Face, neighbours
from bot.core.colonyz.openings import open_numbers
from bot.core.colonyz.play import Play
from bot.core.colonyz.puzzle.dealing import deals
from bot.core.colonyz.puzzle.guide import has_room_for_every_pairing, solved


@lru_cache(maxsize=256)
def solution(seed: str, index: int, calculation: Calculation) -> Play:
    """The puzzle, with the links of a best solution made."""
    chance = Chance(f"puzzle {seed} {index} {calculation}")
    dealt = deals(calculation, chance)
    while True:
        deal = next(dealt)
        start = Play({}, _colony(deal.colony, chance), flipped=deal.hand)
        if calculation is Calculation.ONE and not has_room_for_every_pairing(start):
            continue
        if (play := solved(calculation, start)) and len(play.links) == deal.least:
            return play


def _colony(faces: tuple[Face, ...], chance: Chance) -> Colony:
    """Any shape that has every number open alone."""
    while True:
        cells: list[Cell] = [(0, 0)]
        while len(cells) < len(faces):
            cells.append(chance.pick([c for at in cells for c in neighbours(at) if c not in cells]))
        colony = Colony(tuple(map(Bug, cells, chance.shuffled(faces))))
        if len(open_numbers(colony).alone) == len(faces):
            return colony
