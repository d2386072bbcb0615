"""Making a link in a puzzle. The game's referee judges each, with three kindnesses.

- Earlier links are moved if they are in the way.
- The ★ is spent only on a number that nothing else shows, or that the player names.
- One number from a sequencer, which is what a tap sends, lengthens the last link if it can.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Face
from bot.core.colonyz.link import judge, vet
from bot.core.colonyz.placement.wanted import Wanted
from bot.core.colonyz.play import Play
from bot.core.colonyz.puzzle.room import make_room
from bot.core.colonyz.tapping import counted
from bot.core.maths.arithmetic import numbers
from bot.core.maths.calculation import Call, Number, Run
from bot.core.refusal import Refusal

_NO_ROOM: Final = {"walled", "crowded", "cramped", "apart", "marked-unfit", "star-unfit"}


def lay(call: Call, calculation: Calculation, play: Play) -> Play:
    """Or raise Refusal."""
    if calculation.step and isinstance(call.said, Run) and len(call.said.numbers) == 1:
        with suppress(Refusal):
            if longer := _lengthened(call, calculation, play):
                return longer
    return _linked(call, calculation, play)


def shown(play: Play) -> list[int]:
    """The Colony's numbers. A puzzle's ★ has one from the moment that it is laid."""
    return [bug.number or 0 for bug in play.colony.bugz]


def tap_of(number: int, face: Face) -> Call:
    return Call(Run((Number(number),)), (number,) if face == STAR else ())


def _linked(call: Call, calculation: Calculation, play: Play) -> Play:
    try:
        wanted = _wanted(vet(call, calculation), calculation, play)
    except Refusal:  # the referee says it more fully
        return _judged(call, calculation, play.hand, play)
    hand = tuple(face for face in play.hand if face != STAR or wanted.stars)
    call = replace(call, stars=call.stars or (wanted.stars if STAR in hand else ()))

    def with_room() -> Play | None:
        # A spot's letter belongs to the Colony as it lies.
        links = make_room(play.safe, play.links, wanted) if play.links and not call.spot else None
        return _judged(call, calculation, hand, replace(play, links=links)) if links else None

    try:
        made = _judged(call, calculation, hand or play.hand, play)
    except Refusal as refusal:
        if refusal.cause.removeprefix("run-") in _NO_ROOM and (moved := with_room()):
            return moved
        raise
    return (len(made.links[-1].laid) < len(wanted.flipped) and with_room()) or made


def _judged(call: Call, calculation: Calculation, hand: tuple[Face, ...], play: Play) -> Play:
    link = counted(judge(call, calculation, hand, play.colony))
    return replace(play, links=(*play.links, link))


def _wanted(call: Call, calculation: Calculation, play: Play) -> Wanted:
    """What the player means: every number that they hold is theirs, unless they marked it."""
    written = numbers(call.said)
    values = tuple(number.value for number in written)
    unseen = [value for value in values if value not in (*play.hand, *shown(play))]
    stars = tuple((*call.stars, *unseen)[:1]) if STAR in play.hand else ()
    free = Counter(number.value for number in written if not number.marked) - Counter(stars)
    own = free & Counter(play.hand)
    marked = Counter(values) - own - Counter(stars)
    flipped = (*own.elements(), *(STAR for _ in stars))
    return Wanted(values, flipped, calculation.step, tuple(marked.elements()), stars)


def _lengthened(call: Call, calculation: Calculation, play: Play) -> Play | None:
    """The last link with one more Bug, going through any Colony numbers on the way to it."""
    added, step = _wanted(call, calculation, play), calculation.step or 1
    if not play.links or not added.flipped or call.spot:
        return None
    last, before = play.links[-1], replace(play, links=play.links[:-1])
    own = [*(bug.number or 0 for bug in last.laid), *added.numbers]
    run = range(min(own), max(own) + 1, step)
    if len(set(own)) < len(own) or not set(own) <= set(run) <= {*own, *shown(before)}:
        return None
    stars = (*added.stars, *(bug.named for bug in last.laid if bug.named is not None))
    falling = _is_falling(last.calculation.split())
    said = Run(tuple(Number(number, number not in own) for number in sorted(run, reverse=falling)))
    longer = _linked(Call(said, stars), calculation, before)
    return longer if len(longer.links[-1].laid) == len(own) else None


def _is_falling(run: Iterable[str]) -> bool:
    first, second, *_ = map(int, run)
    return first > second
