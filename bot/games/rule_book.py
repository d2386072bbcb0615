"""/rules: a few short pages for each game. `plyt 3` is the third page of PLYT's."""

import re
from typing import Final

from bot.core.sheet import Sheet
from bot.games.pages import HelpPage, Illustration, Linker, PageButtons
from bot.games.registry import GAMES
from bot.messages.words import Words

_BOTH: Final = "both"  # with no text at all, /rules opens at the game being played
_WANTED = re.compile(rf"\s*({'|'.join(GAMES)})\s*([0-9]{{0,3}})")


def page(text: str, words: Words, link: Linker) -> HelpPage:
    """The page that `text` names; failing that, a choice of game."""
    rules = PageButtons(words, link, "rules")
    wanted = _WANTED.match(text.lower())
    if not wanted:
        games = tuple(rules.button(f"rules-{game}", game) for game in GAMES)
        return HelpPage(words.lines("rules-which"), (games,))
    game, book = wanted[1], GAMES[wanted[1]].rule_book
    number = min(max(int(wanted[2] or 1), 1), len(book))
    topic = list(book)[number - 1]
    key = f"rules-{game}-{topic}"
    title = words.text(f"{key}.title")
    lines = words.lines("rules-heading", title=title, number=number, pages=len(book))
    lines += words.lines(key)

    practice = PageButtons(words, link, "practice")
    back = rules.button("rules-back", f"{game} {number - 1}" if number > 1 else _BOTH)
    if number < len(book):
        onward = rules.onward("rules-next", f"{game} {number + 1}")
        buttons = (back, practice.button("rules-try", game), onward)
    else:
        lines += words.lines(f"rules-{game}.start")
        buttons = (back, rules.button("rules-games", _BOTH), practice.onward("rules-try", game))
    return HelpPage(lines, (buttons,), _view(book[topic], title, words))


def _view(illustration: Illustration, title: str, words: Words) -> object:
    if callable(illustration):
        return illustration(words)
    return Sheet(title, tuple(worked.example(words) for worked in illustration))
