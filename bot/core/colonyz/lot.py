"""The start of a game over days. A race would go to whoever was awake, so there is none."""

from dataclasses import replace

from bot.core.chance import Chance
from bot.core.colonyz import race
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import Colony
from bot.core.colonyz.link import judge
from bot.core.colonyz.play import Play
from bot.core.maths.reading import read_links
from bot.core.table.events import DrawnByLot
from bot.core.table.game import Step, Then
from bot.core.table.state import Table


def begin(table: Table[Play], chance: Chance) -> Step[Play]:
    """The Colony starts with three Bugz that are nobody's."""
    first, second = chance.shuffled(range(2, 7))[:2]
    [call] = read_links(f"{first}+{second}={first + second}")
    link = judge(call, Calculation.ONE, (first, second, first + second), Colony())
    dealt = race.deal(table, chance, again=False).play
    play = replace(dealt, safe=Colony().linked(link), fives={}, shouts=())
    starter = chance.pick(table.seats).id
    return Step(play, Then.FRESH_CLOCK, (DrawnByLot(starter),), turn=starter)
