"""A third game, as small as one can be: the first to double two numbers wins."""

from dataclasses import dataclass, replace

from bot.core.table.dials import Dial, spelt, table_timer
from bot.core.table.events import Event
from bot.core.table.game import Attempt, Phase, Step, Then
from bot.games.definition import Course, GameDefinition, MoveCommand, Praise
from bot.games.pages import HelpPage
from bot.messages.structure import Message, Text
from bot.ports import Option

TOP = Dial("top", spelt((5, 50)), "5")
TO_WIN = 2


@dataclass(frozen=True)
class Play:
    scores: dict[int, int]
    number: int


@dataclass(frozen=True)
class Doubled(Event):
    seat: int
    given: str
    right: bool
    seconds: float
    hinted: bool = False


class Rules:
    name, play_type, events, verbs = "doubles", Play, (Doubled,), ("double",)
    levels, settings, timer, searches = (TOP,), (), table_timer(30), False

    def begin(self, table, chance):
        play = Play({seat.id: 0 for seat in table.seats}, 1 + chance.below(5))
        return Step(play, Then.FRESH_CLOCK, turn=table.seats[0].id)

    def phase(self, play):
        return Phase.QUESTION

    def hear(self, table, seats, text):
        return ("double", text) if text.isdecimal() else None

    def check_order(self, play, verb):
        pass

    def move(self, table, attempt, chance):
        play, seat = table.playing, attempt.seat
        right = attempt.text == str(2 * play.number)
        scores = {**play.scores, seat.id: play.scores[seat.id] + right}
        after = Play(scores, 1 + chance.below(TOP.read(seat.choices)))
        event = Doubled(seat.id, attempt.text, right, attempt.seconds)
        return Step(
            after, Then.NEXT_TURN, (event,), winners=(seat.id,) * (scores[seat.id] == TO_WIN)
        )

    def time_up(self, table, chance):
        return self.move(table, Attempt((table.current,), "double"), chance)

    def computer_in_race(self, table):
        return None


class Wording:
    def tell(self, scene, events):
        for event in events:
            yield scene.words.line("doubles-told", player=scene.who(event.seat), given=event.given)

    def standings(self, scene):
        return scene.words.line(
            "doubles-standings", scores=scene.scores(scene.table.playing.scores)
        )

    def prompt(self, scene):
        number = scene.table.playing.number
        return Message(scene.words.lines("doubles-ask", player=scene.player, number=number))

    def by_tapping(self, scene):
        return True

    def view(self, scene, show=""):
        return scene.table.playing


DOUBLES = GameDefinition(
    rules=Rules(),
    wording=Wording(),
    rule_book={"aim": lambda words: None},
    practice=Course({"5": 5}, [["5"]], lambda top, *_: HelpPage(((Text(f"Double {top}"),),))),
    turn_event=Doubled,
    record=lambda turn, seat, event: replace(turn, right=event.right),
    deeds=(Doubled,),
    praise=lambda deeds: [Praise("doubled", {"count": sum(deed.right for deed in deeds)})],
    ladders=(("5", "50"),),
    moves={"double": MoveCommand((Option("number"),))},
)
