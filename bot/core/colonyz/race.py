"""The opening race: everyone flips five, and the first calculation starts the Colony."""

from dataclasses import replace
from typing import Final

from bot.core.chance import Chance
from bot.core.colonyz import computer
from bot.core.colonyz.colony import SET, STAR, Colony, Face, Link, in_order
from bot.core.colonyz.dials import CALCULATION, NO_PADDING
from bot.core.colonyz.events import Dealt, Linked
from bot.core.colonyz.finding import has_link
from bot.core.colonyz.laid import Laid, read_move
from bot.core.colonyz.link import judge
from bot.core.colonyz.play import Play, Shout, less
from bot.core.colonyz.sets import set_for
from bot.core.maths.arithmetic import numbers
from bot.core.refusal import Refusal
from bot.core.table.dials import SKILL
from bot.core.table.game import Attempt, Step, Then
from bot.core.table.state import Seat, Table

FIVE: Final = 5


def deal(table: Table[Play], chance: Chance, *, again: bool) -> Step[Play]:
    no_padding = NO_PADDING.read(table.settings)
    sets = {seat.id: set_for(seat.choices, table.settings) for seat in table.seats}
    fives = {seat.id: five_for(seat, chance, no_padding, sets[seat.id]) for seat in table.seats}
    shouts = []
    for seat in table.seats:
        if seat.computer:
            skill, calculation = SKILL.read(seat.choices), CALCULATION.read(seat.choices)
            five = fives[seat.id]
            if found := computer.opening(skill, calculation, five, chance, no_padding=no_padding):
                shouts.append(Shout(found[1], seat.id, found[0]))
    shouts.sort(key=lambda shout: shout.seconds)
    dealt = {id: len(faces) for id, faces in sets.items()}
    play = Play(sets, fives=fives, shouts=tuple(shouts), dealt=dealt)
    return Step(play, Then.FRESH_CLOCK, (Dealt(tuple(fives.items()), again),))


def five_for(
    seat: Seat, chance: Chance, no_padding: bool, faces: tuple[Face, ...] = SET
) -> tuple[Face, ...]:
    """Five that hold an opening."""
    faces = SET if len(faces) == len(SET) else faces  # a stored seed deals from that order
    while True:
        five = in_order(chance.shuffled(faces)[:FIVE])
        if has_link(CALCULATION.read(seat.choices), five, Colony(), no_padding=no_padding):
            return five


def shout(table: Table[Play], attempt: Attempt) -> Step[Play]:
    """It counts for the first of the account's seats that it fits."""
    call, *more = read_move(attempt.text)
    no_padding = NO_PADDING.read(table.settings)
    refusals = {}
    for seat in attempt.seats:
        calculation, five = CALCULATION.read(seat.choices), table.playing.fives[seat.id]
        try:
            link = judge(call, calculation, five, Colony(), no_padding=no_padding)
        except Refusal as refusal:
            refusals[seat.id] = refusal
        else:
            step = _open(table, seat, link, attempt.seconds)
            return replace(step, refusal=Refusal("one-opening")) if more else step
    written = call.numbers if isinstance(call, Laid) else [n.value for n in numbers(call.said)]

    def misfit(seat: int) -> tuple[int, bool]:
        five = table.playing.fives[seat]
        lacking = max(0, len(less(written, five)) - five.count(STAR))
        return lacking, refusals[seat].reason in ("wrong-level", "unreadable")

    # The seat whose Bugz it uses is the one that was meant.
    meant = min(refusals, key=misfit)
    if table.seats_of(attempt.seat.person)[1:]:
        refusals[meant].facts["for_seat"] = meant
    raise refusals[meant].pointing(replace(refusals[meant].pointed, seat=meant))


def _open(table: Table[Play], seat: Seat, link: Link, seconds: float) -> Step[Play]:
    sets = dict(table.playing.sets)
    sets[seat.id] = less(sets[seat.id], (bug.face for bug in link.laid))
    safe = Colony().linked(link).freed()
    play = replace(table.playing, sets=sets, safe=safe, fives={}, shouts=(), newest=link)
    event = Linked(seat.id, link, round(seconds, 1), seat.id in table.hints, opening=True)
    return Step(play, Then.NEXT_TURN, (event,), turn=seat.id)
