"""An own game of PLYT, played straight through its rules."""

from dataclasses import replace

from bot.core.chance import Chance
from bot.core.colours import Colour
from bot.core.plyt.alone import PLYT_ALONE
from bot.core.table.game import Attempt, Then
from bot.core.table.own import Own
from bot.core.table.state import Countdown, Delivery, Seat, Table
from bot.games.plyt.alone import ALONE


class Solo:
    def __init__(self, kind, standard, history=(), seed="seed", **choices):
        self.seat = Seat(1, Colour.RED, 1, 1, choices={"standard": str(standard), **choices})
        shown = Countdown(deliveries={1: Delivery(0)})
        table = Table("plyt", seed, 1, 0, seats=(self.seat,), turn=1, countdown=shown)
        table = replace(table, own=Own(1, kind, 1))
        self.table, self.chance = replace(table, play=ALONE.start(table, history)), Chance(seed)
        self.seconds = 0
        self._take(PLYT_ALONE.begin(self.table, self.chance))

    @property
    def question(self):
        return self.table.play.question

    @property
    def stream(self):
        return self.table.play.stream

    def send(self, text, seconds=4, verb="answer"):
        self.seconds += seconds
        attempt = Attempt((self.seat,), verb, str(text), seconds)
        return self._take(PLYT_ALONE.move(self.table, attempt, self.chance), seconds)

    def right(self, seconds=4):
        return self.send(self.question.answer, seconds)

    @property
    def echoes(self):
        """The numbers that would be taken for the last question's, if they came quickly."""
        answered = self.table.play.answered
        return {self.stream.given, answered and answered.answer}

    def miss(self, seconds=4):
        return self.send(min({1, 2, 3, 4} - self.echoes - {self.question.answer}), seconds)

    def _take(self, step, seconds=0):
        clock = self.table.countdown
        spent = clock.spent + seconds if step.then is Then.SAME_CLOCK else 0
        self.table = replace(self.table, play=step.play, countdown=replace(clock, spent=spent))
        return step.events[0] if step.events else None
