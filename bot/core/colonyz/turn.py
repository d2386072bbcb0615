"""A turn of Colonyz: flip, link, and keep all of it or none."""

from dataclasses import replace
from typing import Final

from bot.core.chance import Chance
from bot.core.colonyz.colony import STAR, in_order, show_faces
from bot.core.colonyz.dials import CALCULATION, FLIPS, NO_PADDING, SPARES
from bot.core.colonyz.events import Flipped, Linked, Stalemate, TurnEnded, Undone
from bot.core.colonyz.finding import has_link, missed_link, tap
from bot.core.colonyz.link import judge
from bot.core.colonyz.play import Play, less
from bot.core.maths.answers import read_count
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from bot.core.table.events import Event
from bot.core.table.game import Attempt, Step, Then
from bot.core.table.state import Table

# Whole rounds with no Bug added.
ROUNDS_IF_NO_LINK: Final = 3
ROUNDS_IN_ANY_CASE: Final = 6


def most_to_flip(table: Table[Play]) -> int:
    left = len(table.playing.sets[table.current.id])
    return min(left, FLIPS.read(table.settings) or left)


def flip(table: Table[Play], attempt: Attempt, chance: Chance) -> Step[Play]:
    unplayed, most = table.playing.sets[attempt.seat.id], most_to_flip(table)
    count = most if attempt.text.strip().lower() == "all" else read_count(attempt.text)
    if count is None or count < 1:
        raise Refusal("flip", "how-many", most=most)
    if count > most:
        raise Refusal("flip", "too-many" if most == len(unplayed) else "house-rule", most=most)
    faces = in_order(chance.shuffled(unplayed)[:count])
    play = replace(table.playing, flipped=faces)
    return Step(play, Then.FRESH_CLOCK, (Flipped(attempt.seat.id, faces),))


def is_star_tap(table: Table[Play], text: str) -> bool:
    sequencing = CALCULATION.read(table.current.choices).step is not None
    return sequencing and text.strip() == show_faces([STAR]) and STAR in table.playing.hand


def link(table: Table[Play], attempt: Attempt) -> Step[Play]:
    """Links are made in order, and those before a refused one stand."""
    play, seat, text = table.playing, attempt.seat, attempt.text
    calculation, no_padding = CALCULATION.read(seat.choices), NO_PADDING.read(table.settings)
    if is_star_tap(table, text):
        text = tap(calculation, STAR, play.hand, play.colony) or text
    calls = read_links(text)
    seconds, hinted = round(attempt.seconds / len(calls), 1), bool(table.hints)
    events: list[Event] = []
    for call in calls:
        try:
            made = judge(call, calculation, play.hand, play.colony, no_padding=no_padding)
        except Refusal as refusal:
            if not events:
                raise
            return Step(play, Then.SAME_CLOCK, tuple(events), refusal=refusal)
        play = replace(play, links=(*play.links, made))
        events.append(Linked(seat.id, made, seconds, hinted))
        if not play.hand:
            ended = end(replace(table, play=play), late=False)
            return replace(ended, events=(*events, *ended.events))
    return Step(play, Then.SAME_CLOCK, tuple(events))


def undo(table: Table[Play]) -> Step[Play]:
    play = table.playing
    if not play.links:
        raise Refusal("nothing-to-undo")
    event = Undone(table.current.id, play.links[-1])
    return Step(replace(play, links=play.links[:-1]), Then.SAME_CLOCK, (event,))


def end(table: Table[Play], *, late: bool) -> Step[Play]:
    before, seat = table.playing, table.current
    spares = SPARES.read(seat.choices)
    lost = before.needed(spares) > 0
    play = replace(before, flipped=(), links=(), barren=before.barren + 1)
    if before.links and not lost:
        sets = {**play.sets, seat.id: less(play.sets[seat.id], before.laid)}
        safe = before.colony.freed()
        play = replace(play, sets=sets, safe=safe, newest=before.links[-1], barren=0)
    flipped, left = len(before.flipped), len(play.sets[seat.id])
    missed = _missed(table) if lost and not seat.computer else None
    needed = max(0, flipped - spares)
    event = TurnEnded(seat.id, flipped, len(before.laid), needed, left, late, missed)
    if not left:
        return Step(play, Then.NEXT_TURN, (event,), winners=(seat.id,))
    return _next(table, play, event)


def skip(table: Table[Play]) -> Step[Play]:
    return _next(table, replace(table.playing, barren=table.playing.barren + 1))


def _missed(table: Table[Play]) -> str | None:
    play, calculation = table.playing, CALCULATION.read(table.current.choices)
    no_padding = NO_PADDING.read(table.settings)
    return missed_link(calculation, play.hand, play.colony, no_padding=no_padding)


def _next(table: Table[Play], play: Play, *events: Event) -> Step[Play]:
    if not _stuck(table, play):
        return Step(play, Then.NEXT_TURN, events)
    return Step(play, Then.NEXT_TURN, (*events, Stalemate()), winners=play.leaders)


def _stuck(table: Table[Play], play: Play) -> bool:
    present = [seat for seat in table.seats if not seat.sitting_out]
    rounds = play.barren // len(present)
    if rounds < ROUNDS_IF_NO_LINK:
        return False
    no_padding = NO_PADDING.read(table.settings)
    return rounds >= ROUNDS_IN_ANY_CASE or not any(
        has_link(CALCULATION.read(s.choices), play.sets[s.id], play.safe, no_padding=no_padding)
        for s in table.seats
    )
