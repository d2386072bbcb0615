"""One action's work in progress, and the passing of turns."""

from dataclasses import replace
from typing import Any, Generic, TypeVar

from bot.core.chance import Chance
from bot.core.refusal import Refusal
from bot.core.table.actions import ByPerson
from bot.core.table.dials import WAIT
from bot.core.table.events import Closed, Ending, Event, Skipped, Won
from bot.core.table.game import Game, Phase, Step, Then, longest_wait, seconds_for
from bot.core.table.state import Countdown, Delivery, Seat, Stage, Table
from bot.core.table.timetable import over_days

P = TypeVar("P")


class Draft(Generic[P]):
    """Thrown away if the action is refused, so a refusal changes nothing."""

    def __init__(self, game: Game[P], table: Table[P], now: float) -> None:
        self.game = game
        self.table = table
        self.now = now
        self.chance = Chance(table.seed, table.drawn)
        self.events: list[Event] = []
        self.refusal: Refusal | None = None

    @property
    def phase(self) -> Phase:
        return self.game.phase(self.table.playing)

    def set(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def set_seat(self, seat: Seat, **changes: Any) -> None:
        seats = self.table.seats
        self.set(seats=tuple(replace(s, **changes) if s.id == seat.id else s for s in seats))

    def set_countdown(self, **changes: Any) -> None:
        self.set(countdown=replace(self.table.countdown, **changes))

    def say(self, *events: Event) -> None:
        self.events += events

    def need_stage(self, stage: Stage) -> None:
        if self.table.stage is not stage:
            raise Refusal("stage", self.table.stage)

    def need_host(self, action: ByPerson) -> None:
        if not action.admin and action.person != self.table.host:
            raise Refusal("not-host")

    def take(self, step: Step[P], elapsed: float | None = None) -> None:
        """Carry out what the game has decided."""
        # Somebody's leaving holds the clock too, but is no move: the hints given still count.
        no_move = step.then is Then.SAME_CLOCK and not step.events
        if step.then is Then.NEXT_TURN and self.phase in (Phase.QUESTION, Phase.CHOICE):
            self.set_seat(self.table.current, new=False)
        self.set(play=step.play)
        if not no_move:
            self.set(hints=(), unconfirmed=None)
        self.say(*step.events)
        self.refusal = step.refusal
        if step.turn is not None:
            self.set(turn=step.turn, starter=step.turn)
        if step.winners:
            self.win(Won(step.winners))
        elif step.then is Then.SAME_CLOCK:
            self.hold_clock(elapsed)
        elif step.then is Then.NEXT_TURN and self.table.last_round and self._ends_round():
            self.leaders_win()
        else:
            if step.then is Then.NEXT_TURN:
                self.set(turn=self._next_seat())
            self.set(prompt=self.table.prompt + 1, claim=None)
            self._set_clock(self.allowance(), again=False)

    def skip(self, skipped: Skipped) -> None:
        """Unlike a timeout, this leaves an unconfirmed number uncounted."""
        self.say(skipped)
        self.set(unconfirmed=None)
        self.take(self.game.time_up(self.table, self.chance))

    def win(self, won: Won) -> None:
        self.set(stage=Stage.OVER, winners=won.seats, turn=None, halt=None)
        self.say(won)

    def leaders_win(self) -> None:
        self.win(Won(self.game.leaders(self.table.playing), on_time=True))

    def close(self, ending: Ending) -> None:
        self.set(stage=Stage.OVER, turn=None, halt=None)
        self.say(Closed(ending))

    def start_clock(self, place: int, delivery: Delivery, first: float = 0) -> None:
        """Unless it has started there. A move stamped before `first` was not for this prompt."""
        countdown = self.table.countdown
        if place in self.table.awaited and place not in countdown.deliveries:
            deliveries = {**countdown.deliveries, place: delivery}
            self.set_countdown(deliveries=deliveries, asked={place: first, **countdown.asked})

    def ask_again(self) -> None:
        """The same prompt with a fresh clock. What was sent for its first showing still counts."""
        self._set_clock(self.allowance(), again=True)

    def hold_clock(self, elapsed: float | None = None) -> None:
        """Stop the clock until the player has seen the new board: the wait is ours, not theirs."""
        countdown = self.table.countdown
        spent = countdown.elapsed(self.now) if elapsed is None else elapsed
        left = None if countdown.allowed is None else max(0, countdown.allowed - spent)
        self._set_clock(left, again=True)
        held = countdown.held or countdown.started is not None
        self.set_countdown(held=held, spent=countdown.spent + spent)

    def _set_clock(self, allowed: float | None, *, again: bool) -> None:
        before = self.table.countdown
        asked = {place: before.asked.get(place, 0) for place in self.table.awaited if again}
        ended = {place: stamp for place, stamp in before.asked.items() if stamp and not again}
        earlier = {**before.earlier, **ended}
        countdown = Countdown(before.serial + 1, self.now, allowed, asked=asked, earlier=earlier)
        self.set(countdown=countdown)

    def allowance(self) -> int | None:
        table = self.table
        if self.phase is Phase.RACE:
            timers = [seconds_for(self.game, table, seat) for seat in table.humans]
            return None if None in timers else max(filter(None, timers))
        if table.current.computer or table.own:
            return None
        if self.phase is Phase.CHOICE and over_days(table):  # they may have put the phone down
            return None
        if self.phase is Phase.START:
            return min(filter(None, (WAIT.read(table.settings), longest_wait(table))), default=None)
        return seconds_for(self.game, table, table.current)

    def _next_seat(self) -> int:
        last = self.table.current.id
        waiting = [seat.id for seat in self.table.seats if not seat.sitting_out]
        return next((seat for seat in waiting if seat > last), waiting[0])

    def _ends_round(self) -> bool:
        """Whether passing the turn reaches the starter, or goes by where the starter sat."""
        starter = self.table.starter or 0
        last, following = self.table.current.id, self._next_seat()
        return (following < starter, following) <= (last < starter, last)
