"""The opening race: everyone flips five, and the first calculation starts the Colony."""

from dataclasses import replace
from typing import Final

from bot.core.chance import Chance
from bot.core.colonyz import computer
from bot.core.colonyz.colony import SET, Colony, Face, Link, in_order
from bot.core.colonyz.dials import CALCULATION, NO_PADDING
from bot.core.colonyz.events import Dealt, Linked
from bot.core.colonyz.finding import has_link
from bot.core.colonyz.link import judge
from bot.core.colonyz.play import Play, Shout, less
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from bot.core.table.dials import SKILL
from bot.core.table.game import Attempt, Step, Then
from bot.core.table.state import Seat, Table

FIVE: Final = 5


def deal(table: Table[Play], chance: Chance, *, again: bool) -> Step[Play]:
    no_padding = NO_PADDING.read(table.settings)
    fives = {seat.id: five_for(seat, chance, no_padding) for seat in table.seats}
    shouts = []
    for seat in table.seats:
        if seat.computer:
            skill, calculation = SKILL.read(seat.choices), CALCULATION.read(seat.choices)
            five = fives[seat.id]
            if found := computer.opening(skill, calculation, five, chance, no_padding=no_padding):
                shouts.append(Shout(found[1], seat.id, found[0]))
    shouts.sort(key=lambda shout: shout.seconds)
    play = Play(dict.fromkeys(fives, in_order(SET)), fives=fives, shouts=tuple(shouts))
    return Step(play, Then.FRESH_CLOCK, (Dealt(tuple(fives.items()), again),))


def five_for(seat: Seat, chance: Chance, no_padding: bool) -> tuple[Face, ...]:
    """Five that hold an opening."""
    while True:
        five = in_order(chance.shuffled(SET)[:FIVE])
        if has_link(CALCULATION.read(seat.choices), five, Colony(), no_padding=no_padding):
            return five


def shout(table: Table[Play], attempt: Attempt) -> Step[Play]:
    """It counts for the first of the account's seats that it fits."""
    call, *more = read_links(attempt.text)
    no_padding = NO_PADDING.read(table.settings)
    refusals = []
    for seat in attempt.seats:
        calculation, five = CALCULATION.read(seat.choices), table.playing.fives[seat.id]
        try:
            link = judge(call, calculation, five, Colony(), no_padding=no_padding)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            step = _open(table, seat, link, attempt.seconds)
            return replace(step, refusal=Refusal("one-opening")) if more else step
    # The seat that it came closest to fitting is probably the one that was meant.
    raise max(refusals, key=lambda r: (r.reason == "no-link", r.reason != "wrong-level"))


def _open(table: Table[Play], seat: Seat, link: Link, seconds: float) -> Step[Play]:
    sets = dict(table.playing.sets)
    sets[seat.id] = less(sets[seat.id], (bug.face for bug in link.laid))
    safe = Colony().linked(link).freed()
    play = replace(table.playing, sets=sets, safe=safe, fives={}, shouts=(), newest=link)
    event = Linked(seat.id, link, round(seconds, 1), seat.id in table.hints, opening=True)
    return Step(play, Then.NEXT_TURN, (event,), turn=seat.id)
