"""A sprint's one message in its hall: its lobby, and then its mountain."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from bot.challenges.sprint.state import LENGTH, NAME, TEAMS, Part, Sprint, sprint_dials
from bot.challenges.sprint.view import SprintView, view_of
from bot.lessons.attendance import LEAST_ROOM, attendance
from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, first_few, length
from bot.messages.names import shortened
from bot.messages.pickers import summary
from bot.messages.structure import MOST_TEXT, Button, Kind, Line, Message, Purpose, Row, Style
from bot.messages.words import Words
from bot.roster.register import Register

_LONGEST_NAME: Final = 16
_STEP: Final = 10  # seconds to which the time left is given, since the message is a little behind


def lobby(words: Words, id: int, sprint: Sprint, names: Sequence[str], listed: Register) -> Message:
    level = summary(words, sprint_dials(sprint.game)[:1], sprint.picked, always=1)
    lines = (
        *words.lines("sprint-lobby", minutes=LENGTH.read(sprint.picked)),
        *words.lines("sprint-how.class" if sprint.in_class else "sprint-how.family"),
        GAP,
        *words.lines(f"sprint-level.{'named' if sprint.named_level else 'own'}", level=level),
        *words.lines("sprint-teams", count=TEAMS.read(sprint.picked)),
        GAP,
    )
    names = [shortened(name or "?", _LONGEST_NAME) for name in names]
    for count in range(len(names), -1, -1):
        here = words.lines("sprint-here", count=len(names), names=first_few(names, count))
        if length((*lines, *here)) <= MOST_TEXT - LEAST_ROOM:
            break
    lines += here
    present = sprint.pupils if sprint.in_class else None
    lines += attendance(words, present, listed, MOST_TEXT - length(lines), "sprint-not-ready")
    own_level = button(words.text("class-button.level"), Key("level", sprint.game, once="1"))
    begin = steering(words, id, sprint, "begin", Style.PRIMARY if names else Style.PLAIN)
    settings = steering(words, id, sprint, "settings")
    buttons = (
        (_start(words, id), *(() if sprint.named_level else (own_level,))),
        (begin, settings, steering(words, id, sprint, "cancel")),
        *_register(words, sprint, listed),
    )
    kind = Kind.LESSON_LOBBY if sprint.in_class else Kind.OTHER
    return Message(lines, buttons, kind=kind, game=sprint.game)


def mountain(words: Words, id: int, sprint: Sprint, listed: Register) -> Message:
    """Without its picture."""
    lines = standing(words, view_of(sprint))
    if not sprint.is_on:
        return Message((*words.lines("sprint-over.panel"), *lines), game=sprint.game)
    if sprint.part is Part.CLOSING:
        return Message((*words.lines("sprint-closing"), *lines), seconds=0, game=sprint.game)
    minutes, seconds = divmod(math.ceil(sprint.left / _STEP) * _STEP, 60)
    lines = (*words.lines("sprint-running", left=f"{minutes}:{seconds:02}"), *lines)
    lines += (*words.lines("sprint-late"), *attendance(words, None, listed, LEAST_ROOM))
    first = (_start(words, id), steering(words, id, sprint, "end"))
    buttons = (first, *(_register(words, sprint, listed) if listed.to_see else ()))
    kind = Kind.LESSON if sprint.in_class else Kind.OTHER
    return Message(lines, buttons, seconds=sprint.left, kind=kind, game=sprint.game)


def standing(words: Words, view: SprintView) -> tuple[Line, ...]:
    """All that the picture says. Only the leaders are named."""
    return _worded(words, "sprint-standing", view)


def result(sprint: Sprint, words: Words, pupils: int) -> tuple[Line, ...]:
    view = view_of(sprint)
    cut_short = sprint.left > 0 and view.standing == "ended"  # so the goal was never within reach
    said = () if cut_short else _worded(words, "sprint-result", view)
    return (*words.lines("sprint-over", pupils=pupils), *said)


def _worded(words: Words, key: str, view: SprintView) -> tuple[Line, ...]:
    teams = ", ".join(words.text(f"team.{team}") for team in view.leaders)
    return words.lines(f"{key}.{view.standing}", teams=teams, gained=view.gained, goal=view.goal)


def steering(
    words: Words, id: int, sprint: Sprint, word: str, style: Style = Style.PLAIN
) -> Button:
    own = f"sprint-button.{word}"
    label = words.text(own if words.has(own) else f"class-button.{word}")
    purpose = Purpose.TEACH if sprint.in_class else Purpose.OTHER
    # With `once`, the settings come as a reply, and not in place of the lobby.
    key = Key(NAME, "set", once="1") if word == "settings" else Key(NAME, f"{word} #{id}")
    return replace(button(label, key, style), purpose=purpose)


def _start(words: Words, id: int) -> Button:
    return button(words.text("sprint-button.start"), Key("own", str(id)), Style.PRIMARY)


def _register(words: Words, sprint: Sprint, listed: Register) -> tuple[Row, ...]:
    if not (sprint.in_class or listed.to_see):
        return ()
    return ((button(words.text("class-register"), Key("register", once="1")),),)
