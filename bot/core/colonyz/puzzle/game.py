"""Puzzles, as a table with one seat runs them.

A puzzle counts as solved, and is recorded, the first time that its hand is all linked. It is left
behind once that takes the fewest links, or its player settles for their shortest.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final

from bot.core.chance import Chance
from bot.core.colonyz import turn
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.dials import CALCULATION
from bot.core.colonyz.events import Kept, Linked, Moved, Naming, Solved, TurnEnded, Undone
from bot.core.colonyz.game import Colonyz
from bot.core.colonyz.laid import Laid, read_move
from bot.core.colonyz.play import Play
from bot.core.colonyz.progress import Progress
from bot.core.colonyz.puzzle.by_hand import has_moved, in_place, lay_by_hand
from bot.core.colonyz.puzzle.guide import is_stuck
from bot.core.colonyz.puzzle.laying import lay
from bot.core.colonyz.puzzle.making import solution
from bot.core.maths.calculation import Call
from bot.core.refusal import Refusal
from bot.core.table.events import Event
from bot.core.table.game import Attempt, Game, Phase, Step, Then
from bot.core.table.state import Seat, Table

ALL: Final = "all"  # after `undo`
_AGAIN: Final = re.compile(r"\s*(undo all|restart|start (again|over))[\s.!]*", re.IGNORECASE)
_HINT_STEPS: Final = 3  # asking again after these says nothing new
_LONGEST_THOUGHT: Final = 180  # seconds that one move adds to the record: they may have been away


class Puzzles(Colonyz):
    def begin(self, table: Table[Play], chance: Chance) -> Step[Play]:
        play = _with_hints(table)
        return Step(
            play if play.flipped else _dealt(table, play), Then.FRESH_CLOCK, turn=table.seats[0].id
        )

    def phase(self, play: Play) -> Phase:
        return Phase.QUESTION

    def hear(self, table: Table[Play], seats: Sequence[Seat], text: str) -> tuple[str, str] | None:
        return ("undo", ALL) if _AGAIN.fullmatch(text) else super().hear(table, seats, text)

    def check_order(self, play: Play, verb: str) -> None:
        if verb == "flip":
            raise Refusal("puzzle", "flip")

    def move(self, table: Table[Play], attempt: Attempt, chance: Chance) -> Step[Play]:
        play = _with_hints(table)
        play = replace(play, seconds=play.seconds + min(attempt.seconds, _LONGEST_THOUGHT))
        table = replace(table, play=_noted(play, naming=False, stuck=False))
        if attempt.verb == "undo":
            return _undo(table, attempt)
        if attempt.verb == "link":
            return _link(table, attempt)
        if not (shortest := play.progress.shortest):
            raise Refusal("puzzle", "unsolved")
        return _finish(table, replace(table.playing, links=shortest), Kept(len(shortest)))

    def time_up(self, table: Table[Play], chance: Chance) -> Step[Play]:
        return Step(table.playing, Then.SAME_CLOCK)

    def leaders(self, play: Play) -> tuple[int, ...]:
        return ()

    def progress(self, table: Table[Play]) -> float:
        return table.playing.progress.finished / puzzles_set(table)


def puzzles_set(table: Table[Play]) -> int:
    return (table.own and table.own.count) or 1


def _noted(play: Play, **changes: Any) -> Play:
    return replace(play, puzzles=replace(play.progress, **changes))


def _with_hints(table: Table[Play]) -> Play:
    """The table forgets its hints at the next move."""
    play, hints = table.playing, min(len(table.hints), _HINT_STEPS)
    return _noted(replace(play, hinted=play.hinted or hints > 0), hints=play.progress.hints + hints)


def _dealt(table: Table[Play], before: Play) -> Play:
    seed = (table.own and table.own.shared) or table.seed
    play = solution(seed, before.progress.finished, CALCULATION.read(table.seats[0].choices))
    return replace(play, links=(), puzzles=replace(before.progress, best=len(play.links)))


def _undo(table: Table[Play], attempt: Attempt) -> Step[Play]:
    play = table.playing
    if not play.links:
        raise Refusal("puzzle", "nothing-to-undo")
    kept = () if attempt.text.strip().lower() == ALL else play.links[:-1]
    events = tuple(Undone(attempt.seat.id, link) for link in play.links[len(kept) :])
    return Step(replace(play, links=kept), Then.SAME_CLOCK, events)


def _link(table: Table[Play], attempt: Attempt) -> Step[Play]:
    """Links are made in order, and those before a refused one stand."""
    play, seat = table.playing, attempt.seat
    if turn.is_star_tap(table, attempt.text):
        return Step(_noted(play, naming=True), Then.SAME_CLOCK, (Naming(),))
    calculation, calls = CALCULATION.read(seat.choices), read_move(attempt.text)
    if not play.hand:  # a link after a solution can only be the start of another go
        play = replace(play, links=())
    events: list[Event] = []
    refused = None
    for call in calls:
        try:
            before, play = play, _made(call, calculation, play)
        except Refusal as refusal:
            if not events:
                raise
            refused = refusal
            break
        # A tap lays the last run afresh, which is news only to someone who chose its place.
        kept = before.links if play.progress.by_hand else before.links[: len(play.links) - 1]
        if has_moved(replace(before, links=kept), play):
            events.append(Moved())
        events.append(Linked(seat.id, play.links[-1], 0, play.hinted))
        if not play.hand:
            return _solve(table, play, events)
    play = _noted(play, stuck=is_stuck(calculation, play))
    return Step(play, Then.SAME_CLOCK, tuple(events), refusal=refused)


def _made(call: Call | Laid, calculation: Calculation, play: Play) -> Play:
    if isinstance(call, Laid):
        return _noted(lay_by_hand(call, calculation, play), by_hand=True)
    after = lay(call, calculation, play)
    return (play.progress.by_hand and in_place(calculation, play, after)) or after


def _solve(table: Table[Play], play: Play, events: list[Event]) -> Step[Play]:
    progress, is_best = play.progress, len(play.links) <= play.progress.best
    if not progress.shortest:
        seat, size, seconds = table.current.id, len(play.flipped), round(play.seconds, 1)
        events.append(TurnEnded(seat, size, size, 0, 0, False, None, seconds, play.hinted))
        play = _noted(play, first_time=progress.first_time + is_best)
    if is_best:
        return _finish(table, play, *events, Solved(len(play.links)))
    shortest = min(play.links, progress.shortest or play.links, key=len)
    return Step(_noted(play, shortest=shortest), Then.FRESH_CLOCK, tuple(events))


def _finish(table: Table[Play], play: Play, *events: Event) -> Step[Play]:
    was = play.progress
    links = was.links + len(play.links)
    play = _noted(play, finished=was.finished + 1, links=links, shortest=())
    if play.progress.finished >= puzzles_set(table):
        return Step(play, Then.FRESH_CLOCK, events, winners=(table.current.id,))
    return Step(_dealt(table, play), Then.FRESH_CLOCK, events)


def unstarted(before: Play | None) -> Play:
    """The first puzzle is dealt once the player's Calculation is known.

    Hints from a game `before` at another level still count, or a visit there would hide them.
    """
    return Play({}, puzzles=Progress(hints=before.progress.hints if before else 0))


PUZZLES: Final[Game[Play]] = Puzzles()
