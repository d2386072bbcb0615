"""PLYT, as a table runs it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final

from bot.core.chance import Chance
from bot.core.plyt import computer, turn
from bot.core.plyt.cards import PACK
from bot.core.plyt.check_points import Chain, default_option
from bot.core.plyt.dials import BONUS, BOOST, CLIMB, EXTRA, STANDARD, TIMER
from bot.core.plyt.events import EVENTS, RolledToStart
from bot.core.plyt.mountain import FOOT
from bot.core.plyt.play import Play
from bot.core.plyt.standards import roll_die
from bot.core.refusal import Refusal
from bot.core.table.dials import SKILL, Dial
from bot.core.table.game import Attempt, Game, Phase, Step, Then, seconds_for
from bot.core.table.state import Seat, Table


class Plyt:
    name = "plyt"
    play_type = Play
    events = EVENTS
    verbs: tuple[str, ...] = ("roll", "answer", "choose")
    levels: tuple[Dial[Any], ...] = (STANDARD, BONUS, BOOST)
    settings: tuple[Dial[Any], ...] = (CLIMB, EXTRA)
    timer = TIMER
    searches = False

    def begin(self, table: Table[Play], chance: Chance) -> Step[Play]:
        tied = [seat.id for seat in table.seats]
        play = Play(dict.fromkeys(tied, FOOT), tuple(chance.shuffled(PACK)))
        rounds = []
        while len(tied) > 1:
            rolls = tuple((seat, roll_die(chance)) for seat in tied)
            rounds.append(RolledToStart(rolls))
            highest = max(die for _, die in rolls)
            tied = [seat for seat, die in rolls if die == highest]
        return Step(play, Then.FRESH_CLOCK, tuple(rounds), turn=tied[0])

    def phase(self, play: Play) -> Phase:
        if play.choice:
            return Phase.CHOICE
        return Phase.QUESTION if play.question else Phase.START

    def hear(self, table: Table[Play], seats: Sequence[Seat], text: str) -> tuple[str, str] | None:
        play = table.playing
        if play.choice:
            return ("choose", text) if turn.options_named(table, play.choice, text) else None
        if play.question:
            is_attempt = turn.is_attempt(text, play.question, table.unconfirmed)
            return ("answer", text) if is_attempt else None
        return turn.roll_heard(text)

    def check_order(self, play: Play, verb: str) -> None:
        due = "choose" if play.choice else "answer" if play.question else "roll"
        if verb != due:
            raise Refusal(f"{due}-first")

    def move(self, table: Table[Play], attempt: Attempt, chance: Chance) -> Step[Play]:
        play = table.playing
        if play.choice:
            return turn.choose(table, play.choice, attempt, chance)
        if play.question:
            return turn.answer(table, play.question, attempt, chance)
        return turn.roll(table, attempt, chance)

    def time_up(self, table: Table[Play], chance: Chance) -> Step[Play]:
        play = table.playing
        if play.choice:
            hop = default_option(play, play.choice, table.current.id)
            return Chain(table, play, chance).use(play.choice.card, hop, by_default=True)
        if play.question:
            # They never said that a wrong number was their answer, so it is not held against them.
            given = table.unconfirmed if table.unconfirmed == play.question.answer else None
            return turn.settle(table, play.question, given, table.countdown.allowed or 0, chance)
        return Step(play, Then.NEXT_TURN)

    def without(self, table: Table[Play], seat: Seat, chance: Chance) -> Step[Play]:
        play = table.playing
        squares = {id: square for id, square in play.squares.items() if id != seat.id}
        hops = tuple(hop for hop in play.hops if hop.seat != seat.id)
        play = replace(play, squares=squares, hops=hops)
        if seat.id == table.turn:
            aside = (*play.aside, play.choice.card) if play.choice else play.aside
            return Step(replace(play, question=None, choice=None, aside=aside), Then.NEXT_TURN)
        if play.choice and any(hop.seat == seat.id for hop in play.choice.options):
            return Chain(table, play, chance).offer(play.choice.card)
        return Step(play, Then.SAME_CLOCK)

    def with_latecomer(self, table: Table[Play], seat: Seat, chance: Chance) -> Play:
        return replace(table.playing, squares={**table.playing.squares, seat.id: FOOT})

    def leaders(self, play: Play) -> tuple[int, ...]:
        highest = max(play.squares.values())
        return tuple(seat for seat, square in play.squares.items() if square == highest)

    def progress(self, table: Table[Play]) -> float:
        return max(table.playing.squares.values()) / CLIMB.read(table.settings).summit

    def computer_moves(
        self, table: Table[Play], seat: Seat, chance: Chance
    ) -> Sequence[tuple[str, str]]:
        play, skill = table.playing, SKILL.read(seat.choices)
        mountain, seconds = CLIMB.read(table.settings), seconds_for(self, table, seat)
        if play.choice:
            hops = play.choice.options
            options = tuple((hop.start, hop.end, hop.seat == seat.id) for hop in hops)
            chosen = hops[computer.choose(skill, options, mountain, chance)]
            return [("choose", turn.option_name(table, chosen))]
        if play.question:
            given = computer.answer(skill, play.question, chance, seconds=seconds)
            return [] if given is None else [("answer", str(given))]
        extra = computer.extra_dice(
            skill,
            STANDARD.read(seat.choices),
            turn.most_extra(table, seat),
            BONUS.read(seat.choices),
            mountain,
            play.squares[seat.id],
            tuple(square for id, square in play.squares.items() if id != seat.id),
            chance,
            seconds=seconds,
        )
        return [("roll", f"+{extra}")]

    def computer_in_race(self, table: Table[Play]) -> None:
        return None


PLYT: Final[Game[Play]] = Plyt()
