"""/practice: either game, learnt by doing.

Its text is a game, a level, a step of the lesson and the learner's reply, as far as each is known:
`plyt add 2 roll 9`, or `colonyz one touch 4+5=9`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from bot.core.colonyz.calculations import Calculation
from bot.core.plyt.standards import STANDARDS
from bot.core.table.dials import spelt
from bot.games.colonyz import practice as colonyz_lesson
from bot.games.pages import Linker, Page, Signpost
from bot.games.plyt import practice as plyt_lesson
from bot.messages.words import Words

L = TypeVar("L")


@dataclass(frozen=True)
class _Course(Generic[L]):
    levels: Mapping[str, L]  # by spelling
    offered: Sequence[Sequence[str]]  # as rows of buttons
    page: Callable[[L, str, str, Signpost], Page]  # from a level, a step and a reply


_COURSES: Final[Mapping[str, _Course[Any]]] = {
    "plyt": _Course(
        spelt(STANDARDS),
        (
            ("count", "add 2", "add 3"),
            ("times 2", "times 5", "times 7"),
            ("multiply 2", "multiply 3"),
            ("bonds 10", "subtract 2"),
            ("divide all", "negative 1"),
        ),
        plyt_lesson.page,
    ),
    "colonyz": _Course(
        # Buttons use the short spellings, which leave room in their text for links.
        {**spelt(Calculation), **{f"seq{each.step}": each for each in Calculation if each.step}},
        (("seq1", "seq2", "seq3"), ("one", "full")),
        colonyz_lesson.page,
    ),
}


def lesson(text: str, words: Words, link: Linker) -> Page:
    """The page that `text` leads to. What is left out or unknown is asked for."""
    signs = Signpost(words, link, "practice")
    game, text = _first_word(text)
    if game not in _COURSES:
        games = tuple(signs.button(f"rules-{game}", game) for game in _COURSES)
        return Page(words.lines("practice-which"), (games,))
    course, signs = _COURSES[game], signs.under(game)
    level = re.match(rf"({'|'.join(course.levels)})\b", text, re.IGNORECASE | re.ASCII)
    if not level:
        rows = tuple(
            tuple(signs.button(f"practice-level-{s.replace(' ', '-')}", s) for s in row)
            for row in course.offered
        )
        return Page(words.lines(f"practice-{game}-levels"), rows)
    chosen = course.levels[level[1].lower()]
    shortest = min((s for s in course.levels if course.levels[s] == chosen), key=len)
    return course.page(chosen, *_first_word(text[level.end() :]), signs.under(shortest))


def _first_word(text: str) -> tuple[str, str]:
    word, rest = [*text.split(maxsplit=1), "", ""][:2]
    return word.lower(), rest.strip()
