"""/practice: either game, learnt by doing.

Its text is a game, a level, a step and the learner's reply, as far as each is known:
`plyt add 2 roll 9`, or `colonyz one touch 4+5=9`.
"""

import re

from bot.games.pages import HelpPage, Linker, PageButtons
from bot.games.registry import GAMES
from bot.messages.words import Words


def page(text: str, words: Words, link: Linker) -> HelpPage:
    """The page that `text` leads to. What is left out or unknown is asked for."""
    buttons = PageButtons(words, link, "practice")
    game, text = _first_word(text)
    if game not in GAMES:
        games = tuple(buttons.button(f"rules-{game}", game) for game in GAMES)
        return HelpPage(words.lines("practice-which"), (games,))
    course, buttons = GAMES[game].practice, buttons.under(game)
    level = re.match(rf"({'|'.join(course.levels)})\b", text, re.IGNORECASE | re.ASCII)
    if not level:
        rows = tuple(
            tuple(buttons.button(f"practice-level-{s.replace(' ', '-')}", s) for s in row)
            for row in course.offered
        )
        return HelpPage(words.lines(f"practice-{game}-levels"), rows)
    chosen = course.levels[level[1].lower()]
    shortest = min((s for s in course.levels if course.levels[s] == chosen), key=len)
    return course.page(chosen, *_first_word(text[level.end() :]), buttons.under(shortest))


def _first_word(text: str) -> tuple[str, str]:
    word, rest = [*text.split(maxsplit=1), "", ""][:2]
    return word.lower(), rest.strip()
