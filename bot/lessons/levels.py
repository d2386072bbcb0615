"""What each pupil plays with in a lesson: the teacher's choices, and perhaps their own level."""

from bot.core.table.dials import WHOSE, Choices, Whose
from bot.core.table.seating import teachers_dials
from bot.games.registry import GAMES
from bot.lessons.occasion import Occasion
from bot.ports.store import People
from bot.roster.pupils import Pupil, lock_scope, set_by_teacher, set_scope


async def choices_in(lesson: Occasion, store: People, community: int, person: int) -> Choices:
    game = lesson.game
    own = await store.choices(community, person, game)
    locks = await store.choices(community, person, lock_scope(game))
    noted = await store.choices(community, person, set_scope(game))
    return _settled(lesson, own, set_by_teacher(own, locks, noted))


def choices_of(lesson: Occasion, pupil: Pupil | None) -> Choices:
    """The same, from a roster that is already loaded. None is someone who is not on it."""
    if pupil is None:
        return lesson.level
    return _settled(lesson, pupil.choices[lesson.game], pupil.teachers[lesson.game])


def _settled(lesson: Occasion, own: Choices, teachers: Choices) -> Choices:
    fixed = teachers_dials(GAMES[lesson.game].rules, lesson.choices)
    free = {name: value for name, value in own.items() if name not in fixed}
    for_all = lesson.level if WHOSE.read(lesson.choices) is Whose.LESSON else {}
    return {**lesson.level, **teachers, **free, **for_all}
