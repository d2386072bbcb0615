"""An own game of PLYT in words and buttons: one short message for each question."""

from collections.abc import Iterator, Sequence
from typing import Final

from bot.core.maths.calculation import signed
from bot.core.plyt import turn
from bot.core.plyt.alone import PASS, count_set, extra_in, is_homework
from bot.core.plyt.dials import BONUS
from bot.core.plyt.events import Answered, DiceChosen, SetAside
from bot.core.plyt.mountain import SHORT_CLIMB
from bot.core.plyt.play import Play
from bot.core.plyt.standards import SIDES
from bot.core.plyt.view import Climber, MountainView
from bot.core.table.events import Event
from bot.core.table.state import Stage
from bot.games.plyt.hints import working
from bot.games.plyt.wording import PlytWording, asked
from bot.games.scene import Scene
from bot.messages.layout import joined, rows
from bot.messages.structure import Line, Maths, Message, Row

_LAST_MINUTE: Final = 50  # seconds


def is_pictured(scene: Scene[Play], for_page: bool) -> bool:
    """In a chat, only for a child who counts: a class's pictures would not fit its limits."""
    question = scene.table.playing.question
    asking = scene.table.stage is Stage.PLAYING and scene.table.halt is None
    return question is not None and asking and (for_page or question.counting)


class AloneWording(PlytWording):
    def tell(self, scene: Scene[Play], events: Sequence[Event]) -> Iterator[Line]:
        """The last verdict and what followed it. Earlier ones have been seen."""
        verdicts = [at for at, event in enumerate(events) if isinstance(event, Answered)]
        for at in sorted({*verdicts[-1:], len(events) - 1}):
            match event := events[at]:
                case Answered():
                    yield from _verdict(scene, event)
                case DiceChosen(extra) if scene.table.stage is Stage.PLAYING:
                    bonus = extra * BONUS.read(scene.table.seat(1).choices)
                    yield from scene.words.lines("stream-dice", dice=extra, bonus=bonus)
                case SetAside(given) if scene.table.stage is Stage.PLAYING:
                    key = "stream-pass-aside" if given is None else "stream-set-aside"
                    yield scene.words.line(key, given=signed(given or 0))

    def standings(self, scene: Scene[Play]) -> Line:
        stream, count = scene.table.playing.streaming, count_set(scene.table)
        if count is None:
            return scene.words.line("stream-climbed", gained=stream.gained)
        key = "stream-progress-back" if stream.is_back else "stream-progress"
        return scene.words.line(key, number=stream.done + 1, count=count)

    def prompt(self, scene: Scene[Play]) -> Message:
        if scene.table.stage is Stage.OVER:
            return Message(_last_words(scene))
        words, play = scene.words, scene.table.playing
        stream, question = play.streaming, play.asking
        lines: tuple[Line, ...] = ()
        if not stream.done:
            lines += words.lines("stream-homework" if is_homework(scene.table) else "stream-sprint")
        if stream.was_rushed:
            lines += words.lines("stream-rushed")
        so_far = self.standings(scene) if count_set(scene.table) or stream.gained else ()
        lines += tuple(filter(None, [joined((so_far, _time_left(scene)))]))
        if stream.slipping:
            lines += words.lines("stream-slipping", count=stream.slipping)
        elif extra := extra_in(question, scene.table.current):
            bonus = extra * BONUS.read(scene.table.current.choices)
            lines += words.lines("stream-at-stake", bonus=bonus)
        key = "stream-count" if question.counting else "stream-question"
        lines += words.lines(key, question=Maths(asked(question)))
        helps = (
            *scene.hint_buttons(),
            scene.move(words.text("button-stream-pass"), "answer", PASS),
        )
        if question.counting:
            numbers = [scene.move(str(n), "answer", str(n)) for n in range(1, SIDES + 1)]
            return Message(lines, (*rows(numbers), helps))
        return Message(lines, ((scene.box_button("answer"), *helps), *filter(None, [_dice(scene)])))

    def view(self, scene: Scene[Play], show: str = "") -> MountainView:
        """There is no summit to stop at, so the climber sets out again from the foot."""
        seat, play = scene.table.seat(1), scene.table.playing
        climber = Climber(scene.name(seat), seat.colour, play.streaming.gained % SHORT_CLIMB.summit)
        return MountainView(SHORT_CLIMB, (climber,), seat.colour, play.question)


def _time_left(scene: Scene[Play]) -> Line:
    """Only roughly, since a ticking clock is no help to anyone who is anxious."""
    ends = scene.table.own and scene.table.own.ends
    if not ends or ends <= scene.now:
        return ()
    left = ends - scene.now
    return scene.words.line("stream-left", minutes=round(left / 60) if left > _LAST_MINUTE else 0)


def _dice(scene: Scene[Play]) -> Row:
    if is_homework(scene.table):
        return ()
    extra, most = (
        scene.table.playing.streaming.extra,
        turn.most_extra(scene.table, scene.table.current),
    )
    return tuple(
        scene.move(scene.words.text("button-stream-dice", dice=dice), "roll", f"+{dice}")
        for dice in (extra - 1, extra + 1)
        if 0 <= dice <= most
    )


def _verdict(scene: Scene[Play], event: Answered) -> Iterator[Line]:
    words, question = scene.words, event.question
    sum = Maths(asked(question, solved=True))
    if not event.right:
        steps = working(question, words)
        key = "stream-passed" if event.given is None else "stream-wrong"
        key += "-short" if sum in steps else ""
        yield words.line(key, sum=sum, given=signed(event.given or 0))
        if steps:
            yield steps
    elif is_homework(scene.table):
        yield words.line("stream-right", sum=sum)
    elif event.end > event.start:
        yield words.line("stream-forward", sum=sum, master=question.master, bonus=event.bonus)
    else:
        key = "stream-right" if scene.table.playing.streaming.slipping else "stream-gripped"
        yield words.line(key, sum=sum)


def _last_words(scene: Scene[Play]) -> tuple[Line, ...]:
    words, table, stream = scene.words, scene.table, scene.table.playing.streaming
    count = count_set(table)
    if table.winners:
        lines = words.lines("stream-finished", count=stream.done)
    elif table.last_round:
        lines = words.lines("stream-closed" if count else "stream-time")
    elif count:
        return words.lines("stream-stopped-homework", done=stream.done, count=count)
    else:
        return words.lines("stream-stopped-sprint")
    if not stream.right:
        return lines + words.lines("stream-tried") if stream.done else lines
    key = "stream-got-right" if is_homework(table) else "stream-got-up"
    lines += words.lines(key, right=stream.right, gained=stream.gained)
    return lines + words.lines("stream-mended", count=stream.mended) if stream.mended else lines
