"""/practice: either game, learnt by doing.

Its text is a game, a level, a step and the learner's reply, as far as each is known:
`plyt add 2 roll 9`, or `colonyz one touch 4+5=9`.
"""

import re
from typing import Any

from bot.core.skill import Skill
from bot.core.table.dials import SKILL, Choices
from bot.core.table.state import Table
from bot.games.pages import MOST_LINK_BYTES, HelpPage, Linker, PageButtons
from bot.games.registry import GAMES, game_at
from bot.messages.words import Words


def page(text: str, words: Words, link: Linker, most_bytes: int = MOST_LINK_BYTES) -> HelpPage:
    """The page that `text` leads to. What is left out or unknown is asked for."""
    buttons = PageButtons(words, link, "practice", most_bytes=most_bytes)
    game, text = _first_word(text)
    if game not in GAMES:
        games = tuple(buttons.button(f"rules-{game}", game) for game in GAMES)
        return HelpPage(words.lines("practice-which"), (games,))
    course, buttons = GAMES[game].practice, buttons.under(game)
    level = _level_named(game, text)
    if not level:
        rows = tuple(
            tuple(buttons.button(f"practice-level-{s.replace(' ', '-')}", s) for s in row)
            for row in course.offered
        )
        return HelpPage(words.lines(f"practice-{game}-levels"), rows)
    chosen = course.levels[level[1].lower()]
    shortest = min((s for s in course.levels if course.levels[s] == chosen), key=len)
    return course.page(chosen, *_first_word(text[level.end() :]), buttons.under(shortest))


def level_in(text: str) -> tuple[str, str] | None:
    """The game that `text` practises, and its level as a seat's choices spell it."""
    game, text = _first_word(text)
    level = _level_named(game, text) if game in GAMES else None
    return (game, str(GAMES[game].practice.levels[level[1].lower()])) if level else None


def gentle_computer(table: Table[Any], person: int) -> Choices:
    """For someone who is new to the level that they have chosen: an easy one at that level."""
    name = game_at(table).rules.levels[0].name
    for seat in table.seats_of(person):
        if seat.new and not seat.guest and name in seat.choices:
            return {SKILL.name: Skill.EASY.value, name: seat.choices[name]}
    return {}


def _level_named(game: str, text: str) -> re.Match[str] | None:
    spellings = "|".join(GAMES[game].practice.levels)
    return re.match(rf"({spellings})\b", text, re.IGNORECASE | re.ASCII)


def _first_word(text: str) -> tuple[str, str]:
    word, rest = [*text.split(maxsplit=1), "", ""][:2]
    return word.lower(), rest.strip()
