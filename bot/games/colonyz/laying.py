"""What a page needs in order to let a player lay Bugz by hand."""

from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import Colony, Face
from bot.core.colonyz.dials import CALCULATION
from bot.core.colonyz.placement.race import ROW
from bot.core.colonyz.play import Play
from bot.core.maths.calculation import Sign
from bot.core.maths.limits import BIGGEST
from bot.games.scene import Scene
from bot.messages.button_data import Key
from bot.messages.structure import Laying

_SIGNS: Final = {Calculation.ONE: (*Sign, "="), Calculation.FULL: (*Sign, "=", "(", ")")}


def laying_for(
    calculation: Calculation,
    hand: tuple[Face, ...],
    colony: Colony,
    data: str,
    colour: str,
    seat: int = 1,
    user: str | None = None,
) -> Laying:
    return Laying(
        user=user,
        seat=seat,
        colour=colour,
        data=data,
        hand=hand,
        colony=tuple((*bug.cell, bug.face, bug.number) for bug in colony.bugz),
        step=calculation.step,
        signs=_SIGNS.get(calculation, ()),
        row=() if colony.bugz else ROW,
        most_named=BIGGEST,
    )


def layings(scene: Scene[Play]) -> tuple[Laying, ...]:
    """For each seat here that may link now."""
    table, play = scene.table, scene.table.playing
    return tuple(
        laying_for(
            CALCULATION.read(seat.choices),
            play.fives.get(seat.id, play.hand),
            play.colony,
            str(Key("link", seat.colour if play.fives else "", scene.id, table.prompt)),
            seat.colour,
            seat.id,
            person.user,
        )
        for seat in scene.asked_here
        if (person := scene.person(seat))
    )
