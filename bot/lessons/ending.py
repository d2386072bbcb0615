"""A lesson's ending: what is kept for its report, and the picture that the class is shown."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final, Protocol

from cachetools import TTLCache

from bot.core.chance import Chance
from bot.lessons.lesson import Lesson
from bot.lessons.occasion import Occasion
from bot.messages.button_data import Key
from bot.messages.layout import button
from bot.messages.structure import Kind, Line, Message, Purpose, Style
from bot.messages.words import Words
from bot.ports import Person, Place
from bot.ports.records import DAY, PastLesson, Period
from bot.ports.store import Store
from bot.progress.ending import EndingView, ending, ending_lines
from bot.roster import register
from bot.service.pictures import Pictures
from bot.service.protocols import TableAccess
from bot.tasks import Locks

_COMPARED: Final = 14 * DAY  # how far back an improvement is measured from
_MOST_KEPT: Final = 32
_KEPT_FOR: Final = 600  # seconds
_Heading = Callable[[Words, int], tuple[Line, ...]]  # given how many pupils there were


class _Needs(TableAccess, Protocol):
    pictures: Pictures


async def as_past(store: Store, hall: Place, lesson: Occasion, until: float) -> PastLesson:
    absent = (await register.load(store, hall.community)).absent((*lesson.pupils, lesson.teacher))
    period = Period(lesson.opened_at, until, hall.id)
    return PastLesson(lesson.tag, lesson.game, period, lesson.pupils, tuple(p.id for p in absent))


class Endings:
    """Sixty pages ask for the same one at once, so each is worked out and drawn only once."""

    def __init__(self, runtime: _Needs) -> None:
        self._runtime = runtime
        self._locks = Locks()
        self._kept: TTLCache[int, tuple[object, Message]] = TTLCache(_MOST_KEPT, _KEPT_FOR)

    async def message(self, hall: Place, lesson: Lesson) -> Message:
        def heading(words: Words, pupils: int) -> tuple[Line, ...]:
            game, games = words.text(f"game-{lesson.game}"), sum(r.games for r in lesson.rooms)
            return words.lines("class-over", game=game, pupils=pupils, games=games)

        return await self.of(hall, lesson, heading)

    async def of(
        self, hall: Place, lesson: Occasion, heading: _Heading, gained: int | None = None
    ) -> Message:
        """Names are looked up each time, since a pupil may have been renamed or erased."""
        words = await self._runtime.chats.words(hall.community)
        people = await self._runtime.store.people(lesson.pupils)
        # Shuffled, so that a tie does not go to the same pupil in every lesson.
        pupils = [people[id] for id in Chance(lesson.seed).shuffled(lesson.pupils) if id in people]
        made_from = lesson.seed, words.language, pupils
        async with self._locks[hall.id]:
            kept = self._kept.get(hall.id)
            if kept is None or kept[0] != made_from:
                view = await self._view(hall, lesson, pupils)
                view = view if gained is None else replace(view, gained=gained)
                picture = await self._runtime.pictures.paint(
                    lambda: view, words, hall.address.platform
                )
                message = _worded(words, lesson, view, heading(words, len(pupils)))
                message = replace(message, picture=picture)
                kept = self._kept[hall.id] = made_from, message
        return kept[1]

    async def _view(self, hall: Place, lesson: Occasion, pupils: list[Person]) -> EndingView:
        records, start = self._runtime.store.records, lesson.opened_at
        past = (each for each in await records.lessons(hall.community) if each.tag == lesson.tag)
        kept = next(past, None)
        if kept is None:  # it ended before lessons were kept
            return EndingView(lesson.game, 0)
        work = await records.work(hall.community, kept.period, [lesson.game])
        before = await records.work(hall.community, Period(start - _COMPARED, start), [lesson.game])
        return ending(lesson.game, work, before, {each.id: each.name for each in pupils})


def _worded(words: Words, lesson: Occasion, view: EndingView, heading: tuple[Line, ...]) -> Message:
    # A reply to a tap is private everywhere, and a lesson that ends by its clock has no other.
    key = Key("report", f"lesson {lesson.tag}")
    report = button(words.text("button-lesson-report"), key, Style.PRIMARY)
    report = replace(report, purpose=Purpose.HOST, users=frozenset())
    lines = (*heading, *ending_lines(words, view))
    return Message(lines, ((report,),), kind=Kind.ENDING, game=lesson.game)
