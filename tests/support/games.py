"""Games played straight through the referee, with no chat and no storage."""

from bot.core.chance import Chance
from bot.core.colonyz.colony import Colony
from bot.core.colonyz.dials import CALCULATION, NO_PADDING
from bot.core.colonyz.finding import find_links
from bot.core.table import actions
from bot.core.table.game import Phase
from bot.core.table.referee import apply
from bot.core.table.state import Stage, Table
from bot.core.table.timetable import wake_at
from bot.games.registry import GAMES
from bot.games.scene import Scene
from bot.messages.words import words_for
from bot.ports import Person

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Esi", "Finn")


class Match:
    """A table whose people are 1, 2, 3..., each in the seat of the same number."""

    def __init__(self, game, levels=({}, {}), settings=None, seed="seed", begin=True):
        self.game = GAMES[game].rules
        self.now = 0.0
        self.opened = self.table = Table(game, str(seed), 1, self.now, settings or {})
        self.log = []
        self.events = []
        self.chance = Chance(f"players {seed}")
        for person, choices in enumerate(levels, 1):
            self.do(actions.Join(person, 1, choices))
        if begin:
            self.do(actions.Begin(1))

    def do(self, action, deliver=True):
        outcome = apply(self.game, self.table, action, self.now)
        self.log.append((action, self.now))
        self.table = outcome.table
        self.events += outcome.events
        if deliver:
            self.do(actions.Delivered(self.table.countdown.serial), deliver=False)
        return outcome

    def move(self, verb, text="", person=None):
        return self.do(actions.Move(person or self.table.current.person, verb, str(text)))

    def wait(self):
        """Until the table next wakes."""
        self.now = wake_at(self.game, self.table)
        return self.do(actions.Wake())

    @property
    def over(self):
        return self.table.stage is Stage.OVER

    @property
    def phase(self):
        return self.game.phase(self.table.playing)

    def steps(self):
        """Play to the end, each person as the computer would, yielding after every action.

        A "skill" among a seat's choices says how well.
        """
        while not self.over:
            if self.phase is Phase.RACE:
                yield self._race()
                continue
            seat, prompt = self.table.current, self.table.prompt
            moves = () if seat.computer else self.game.computer_moves(self.table, seat, self.chance)
            for verb, text in moves:
                if not self.over and self.table.prompt == prompt:
                    yield self.move(verb, text)
            if not self.over and self.table.prompt == prompt:
                yield self.wait() if seat.computer else self.do(actions.Skip(self.table.host))

    def finish(self):
        for _ in self.steps():
            pass
        return self

    def _race(self):
        seat = self.chance.pick(self.table.humans)
        five, calculation = self.table.playing.fives[seat.id], CALCULATION.read(seat.choices)
        no_padding = NO_PADDING.read(self.table.settings)
        found = next(iter(find_links(calculation, five, Colony(), no_padding=no_padding)))
        return self.move("link", found.text, seat.person)

    def scene(self, names=NAMES):
        people = {n: Person(n, str(n), name) for n, name in enumerate(names, 1)}
        return Scene(1, len(self.log), self.table, people, words_for(), self.now)

    def view(self, names=NAMES):
        """What the picture after the last action shows."""
        return GAMES[self.game.name].wording.view(self.scene(names))
