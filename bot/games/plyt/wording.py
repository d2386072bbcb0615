"""PLYT in words and buttons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.core.maths.calculation import UNKNOWN, signed
from bot.core.plyt import turn
from bot.core.plyt.cards import Card, Way
from bot.core.plyt.dials import BONUS, CLIMB, STANDARD
from bot.core.plyt.events import Answered, CardPutAside, CardUsed, RolledToStart
from bot.core.plyt.game import PLYT
from bot.core.plyt.play import Choice, Hop, Play
from bot.core.plyt.standards import SIDES, Kind, Question
from bot.core.plyt.view import Climber, MountainView, Path, TurnedCard
from bot.core.table.events import Event
from bot.core.table.game import seconds_for
from bot.core.table.state import Seat
from bot.games.plyt.hints import hint_lines, working
from bot.games.scene import Scene
from bot.messages.layout import joined, rows
from bot.messages.structure import Box, Line, Maths, Message, Style


class PlytWording:
    def tell(self, scene: Scene[Play], events: Sequence[Event]) -> Iterator[Line]:
        for kind, run in groupby(events, type):
            if kind is CardPutAside:
                cards = [_card(scene, e.card, e.master) for e in run if isinstance(e, CardPutAside)]
                first = joined(cards[:3], ", ")
                yield scene.words.line("plyt-put-aside", cards=first, count=len(cards))
                continue
            for event in run:
                match event:
                    case RolledToStart():
                        yield _opening(scene, event)
                    case Answered():
                        yield from _answered(scene, event)
                    case CardUsed():
                        yield from _card_used(scene, event)

    def standings(self, scene: Scene[Play]) -> Line:
        squares, summit = scene.table.playing.squares, CLIMB.read(scene.table.settings).summit
        return scene.words.line("plyt-standings", squares=scene.scores(squares), summit=summit)

    def prompt(self, scene: Scene[Play]) -> Message:
        play = scene.table.playing
        if play.choice:
            return _choose(scene, play.choice)
        return _ask(scene, play.question) if play.question else _roll(scene)

    def box(self, scene: Scene[Play]) -> Box | None:
        question = scene.table.playing.question
        if question is None:
            return None
        label = scene.words.maths(asked(question))
        box = scene.box("answer", label, scene.words.text("box-answer.example"))
        return replace(box, only_numbers=True)

    def by_tapping(self, scene: Scene[Play]) -> bool:
        question = scene.table.playing.question
        return question is None or question.counting

    def hint(self, scene: Scene[Play], seat: Seat, step: int) -> tuple[Line, ...]:
        question = scene.table.playing.question
        return hint_lines(step, question, scene.words) if question else ()

    def view(self, scene: Scene[Play], show: str = "") -> MountainView:
        table, play = scene.table, scene.table.playing
        return MountainView(
            CLIMB.read(table.settings),
            tuple(Climber(scene.name(s), s.colour, play.squares[s.id]) for s in table.seats),
            turn=None if table.turn is None else table.current.colour,
            question=None if table.winners else play.question,
            answered=play.answered,
            paths=tuple(_path(scene, h) for h in play.hops if table.seat(h.seat) in table.seats),
            card=None if table.winners else _turned(scene),
            winners=tuple(table.seat(seat).colour for seat in table.winners),
        )


def _path(scene: Scene[Play], hop: Hop) -> Path:
    seat = scene.table.seat(hop.seat)
    by_level = hop.card is not None and hop.card.way in (Way.UP, Way.DOWN)
    numbered = hop.card is None and STANDARD.read(seat.choices).kind is Kind.COUNT
    return Path(seat.colour, hop.start, hop.end, by_level, numbered)


def _turned(scene: Scene[Play]) -> TurnedCard | None:
    play = scene.table.playing
    if play.choice:
        squares = tuple(hop.end for hop in play.choice.options)
        movers = tuple(scene.table.seat(hop.seat).colour for hop in play.choice.options)
        return TurnedCard(play.choice.card, play.master, squares, movers)
    card = play.hops[-1].card if play.hops and play.turned else None
    return TurnedCard(card, play.master) if card else None


def dots(count: int) -> str:
    """In fives, as on a ten frame."""
    return " ".join("●" * min(5, count - done) for done in range(0, count, 5))


def counted_to(count: int) -> str:
    return ", ".join(map(str, range(1, count + 1)))


def asked(question: Question, *, solved: bool = False) -> str:
    if question.counting:
        return f"{dots(question.master)} = {question.answer if solved else UNKNOWN}"
    return question.text(solved=solved)


def _card(scene: Scene[Play], card: Card, master: int) -> Line:
    return scene.words.line("plyt-card", way=card.way, opponent=card.opponent, master=master)


def _opening(scene: Scene[Play], event: RolledToStart) -> Line:
    rolls = joined(f"{scene.badge(scene.table.seat(seat))} {die}" for seat, die in event.rolls)
    highest = max(die for _, die in event.rolls)
    best = [seat for seat, die in event.rolls if die == highest]
    return scene.words.line("plyt-opening", rolls=rolls, tied=len(best), first=scene.who(best[0]))


def _answered(scene: Scene[Play], event: Answered) -> Iterator[Line]:
    words, question, player = scene.words, event.question, scene.who(event.seat)
    sum = Maths(asked(question, solved=True))
    if not event.right:
        computer = scene.table.seat(event.seat).computer
        key = "plyt-late" if event.given is None else "plyt-wrong"
        steps = () if computer else working(question, words)
        key += "-computer" if computer else "-short" if sum in steps else ""
        yield words.line(key, player=player, sum=sum, given=signed(event.given or 0))
        if steps:
            yield steps
        return
    key = "plyt-right-bonus" if event.bonus else "plyt-right"
    master, end = question.master, event.end
    yield words.line(key, player=player, sum=sum, master=master, bonus=event.bonus, end=end)
    if question.counting and end - event.start > 1:
        yield words.line("plyt-hops", hops=counted_to(end - event.start))


def _card_used(scene: Scene[Play], event: CardUsed) -> Iterator[Line]:
    if event.by_default:
        yield scene.words.line("plyt-chosen-for-you")
    card, moved = _card(scene, event.card, event.master), scene.who(event.moved)
    yield scene.words.line("plyt-used", card=card, moved=moved, start=event.start, end=event.end)


def _roll(scene: Scene[Play]) -> Message:
    words, table, seat = scene.words, scene.table, scene.table.current
    seconds, bonus = seconds_for(PLYT, table, seat) or 0, BONUS.read(seat.choices)
    gambles = [
        scene.move(words.text("button-extra", dice=extra, bonus=extra * bonus), "roll", f"+{extra}")
        for extra in range(1, turn.most_extra(table, seat) + 1)
    ]
    plain = scene.move(words.text("button-roll"), "roll", style=Style.PRIMARY)
    lines = words.lines("plyt-roll", player=scene.player)
    if seat.new:
        lines += words.lines("plyt-roll-time", seconds=seconds)
    return Message(lines, ((plain,), *rows(gambles)))


def _ask(scene: Scene[Play], question: Question) -> Message:
    key = "plyt-count" if question.counting else "plyt-question"
    shown = Maths(asked(question))
    lines = scene.words.lines(key, player=scene.player, question=shown) + _time(scene)
    if not question.counting:
        return Message(lines, ((scene.box_button("answer"), *scene.hint_buttons()),))
    numbers = [scene.move(str(n), "answer", str(n)) for n in range(1, SIDES + 1)]
    return Message(lines, (*rows(numbers), *rows(scene.hint_buttons())))


def _choose(scene: Scene[Play], choice: Choice) -> Message:
    words, table = scene.words, scene.table
    card = _card(scene, choice.card, table.playing.master)
    options = []
    for hop in choice.options:
        seat = table.seat(hop.seat)
        name = f"{scene.badge(seat)} {scene.name(seat)[:12]}"
        label = words.text("button-option", name=name, start=hop.start, end=hop.end)
        options.append(scene.move(label, "choose", turn.option_name(table, hop)))
    lines = words.lines(
        "plyt-choose",
        card=card,
        player=scene.player,
        opponent=choice.card.opponent,
        options=joined(option.label for option in options),
    )
    return Message(lines + _time(scene), rows(options, most_rows=5))


def _time(scene: Scene[Play]) -> tuple[Line, ...]:
    """That there is no timer is a rule, and only a new player needs telling."""
    return (scene.time_left,) if scene.seconds_left is not None or scene.table.current.new else ()
