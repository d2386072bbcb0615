"""A turn of Colonyz: flip, link, and keep all of it or none."""

from dataclasses import replace
from typing import Final

from bot.core.chance import Chance
from bot.core.colonyz.colony import STAR, in_order, show_faces
from bot.core.colonyz.dials import CALCULATION, FLIPS, NO_PADDING, SPARES
from bot.core.colonyz.events import Flipped, Linked, Stalemate, TurnEnded, Undone
from bot.core.colonyz.finding import has_link, missed_link, tap
from bot.core.colonyz.laid import read_move
from bot.core.colonyz.link import judge
from bot.core.colonyz.play import ComputerTurn, Play, less
from bot.core.colonyz.tapping import counted
from bot.core.maths.answers import read_count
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
    play = replace(table.playing, flipped=faces, seconds=0, hinted=False)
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
    calls = read_move(text)
    seconds, hinted = round(attempt.seconds / len(calls), 1), bool(table.hints)
    play = replace(play, hinted=play.hinted or hinted)
    events: list[Event] = []
    for call in calls:
        try:
            made = counted(judge(call, calculation, play.hand, play.colony, no_padding=no_padding))
        except Refusal as refusal:
            if not events:
                raise
            return Step(play, Then.SAME_CLOCK, tuple(events), refusal=refusal)
        play = replace(play, links=(*play.links, made), seconds=play.seconds + seconds)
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
    play = replace(play, links=play.links[:-1], hinted=play.hinted or bool(table.hints))
    return Step(play, Then.SAME_CLOCK, (event,))


def end(table: Table[Play], *, late: bool) -> Step[Play]:
    before, seat = table.playing, table.current
    spares = SPARES.read(seat.choices)
    lost = before.needed(spares) > 0
    play = _barren_turn(table)
    if before.links and not lost:
        sets = {**play.sets, seat.id: less(play.sets[seat.id], before.laid)}
        safe = before.colony.freed()
        play = replace(play, sets=sets, safe=safe, newest=before.links[-1], barren=0, passed=())
    if seat.computer:
        kept = () if lost else tuple(bug for link in before.links for bug in link.laid)
        others = (turn for turn in before.computer_turns if turn.seat != seat.id)
        play = replace(play, computer_turns=(*others, ComputerTurn(seat.id, before.flipped, kept)))
    flipped, left = len(before.flipped), len(play.sets[seat.id])
    missed = _missed(table) if lost and not seat.computer else None
    needed = max(0, flipped - spares)
    linked, seconds = len(before.laid), round(before.seconds, 1)
    hinted = before.hinted or bool(table.hints)
    event = TurnEnded(seat.id, flipped, linked, needed, left, late, missed, seconds, hinted)
    if not left:
        return Step(play, Then.NEXT_TURN, (event,), winners=(seat.id,))
    return _next(table, play, event)


def skip(table: Table[Play]) -> Step[Play]:
    return _next(table, _barren_turn(table))


def _barren_turn(table: Table[Play]) -> Play:
    """Rounds are counted by who has had a turn, since players come and go."""
    play = replace(table.playing, flipped=(), links=(), computer_turns=())
    seat = table.current.id
    if seat in play.passed:  # those that the last round was waiting for have gone
        return replace(play, barren=play.barren + 1, passed=(seat,))
    passed = (*play.passed, seat)
    if all(other.id in passed or other.sitting_out for other in table.seats):
        return replace(play, barren=play.barren + 1, passed=())
    return replace(play, passed=passed)


def _missed(table: Table[Play]) -> str | None:
    play, calculation = table.playing, CALCULATION.read(table.current.choices)
    no_padding = NO_PADDING.read(table.settings)
    return missed_link(
        calculation, play.hand, play.colony, no_padding=no_padding, besides=play.links
    )


def _next(table: Table[Play], play: Play, *events: Event) -> Step[Play]:
    if not _stuck(table, play):
        return Step(play, Then.NEXT_TURN, events)
    return Step(play, Then.NEXT_TURN, (*events, Stalemate()), winners=play.leaders)


def _stuck(table: Table[Play], play: Play) -> bool:
    if play.barren < ROUNDS_IF_NO_LINK:
        return False
    no_padding = NO_PADDING.read(table.settings)
    return play.barren >= ROUNDS_IN_ANY_CASE or not any(
        has_link(CALCULATION.read(s.choices), play.sets[s.id], play.safe, no_padding=no_padding)
        for s in table.seats
    )
