"""What the picture of a Colonyz table shows."""

from collections.abc import Iterator

from bot.core.colonyz.colony import Face
from bot.core.colonyz.dials import SPARES
from bot.core.colonyz.openings import spots
from bot.core.colonyz.play import Play, less
from bot.core.colonyz.view import ColonyView, Keeper, Played
from bot.core.table.state import Seat, Stage
from bot.games.scene import Scene


def view_of(scene: Scene[Play], show: str = "") -> ColonyView:
    """`show` is what followed `/board`."""
    table, play = scene.table, scene.table.playing
    on = table.stage is Stage.PLAYING
    colony = play.colony if on else play.safe
    links = play.links if on else ()
    current = None if table.turn is None else table.current
    keepers = tuple(
        Keeper(scene.name(seat), seat.colour, len(play.sets[seat.id]), hand_of(scene, seat))
        for seat in table.seats
    )
    return ColonyView(
        colony,
        keepers,
        turn=current.colour if current else None,
        needed=play.needed(SPARES.read(current.choices)) if current else 0,
        provisional=frozenset(bug.cell for link in links for bug in link.laid),
        newest=links[-1] if links else play.newest,
        spots=spots(colony) if show == "spots" else (),
        winners=tuple(table.seat(seat).colour for seat in table.winners),
        played=tuple(_played(scene)),
    )


def _played(scene: Scene[Play]) -> Iterator[Played]:
    """The computers' turns are shown until the next player flips."""
    table, play = scene.table, scene.table.playing
    colours = {seat.id: seat.colour for seat in table.seats}
    for turn in () if play.flipped else play.computer_turns:
        if turn.seat in colours:
            returned = less(turn.flipped, (bug.face for bug in turn.kept))
            yield Played(colours[turn.seat], turn.kept, returned)


def hand_of(scene: Scene[Play], seat: Seat) -> tuple[Face, ...]:
    play = scene.table.playing
    if scene.table.winners:
        return ()
    return play.hand if seat.id == scene.table.turn else play.fives.get(seat.id, ())
