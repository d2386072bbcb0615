"""The commands that a message mentions, as a page offers them to one person.

A page shows a command as a control with a name. So a sentence is left out if its command is one
that this person cannot use, or has words to be typed after it.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Final

from adapters.web.frames import key_of
from bot.commands.catalogue import GAME_NAMES, MOVES
from bot.messages.structure import (
    Button,
    CommandName,
    Line,
    Maths,
    Message,
    Span,
    Strong,
    Text,
    plain,
)
from bot.messages.words import Words

# After a sentence's last sign, but not after the full stop of "z. B." or "p. ex."
_BREAK: Final = re.compile(r"(?<=[.!?] )(?<!\b[^\W\d]\. )(?<!\be[jx]\. )")
_ON_SHOW: Final = "board"  # a page always has it, so never needs telling how to get it
_WAYS_IN: Final = (*GAME_NAMES, "practice")  # their buttons are in help and rules, for anyone


def offered(message: Message, words: Words, usable: Collection[str]) -> Message:
    def can_use(button: Button) -> bool:
        name = key_of(button.data).command
        return name in usable or name not in _WAYS_IN

    def shown(span: Span) -> Span:
        """A move has its own button, on the page of whoever's turn it is."""
        name = span.text[1:].partition(" ")[0]
        if not isinstance(span, CommandName) or (name in usable and name not in MOVES):
            return span
        key = f"web-control.{name}"
        return Strong(words.text(key) if words.has(key) else name)

    sifted = [(line, _sifted(line, usable)) for line in message.lines]
    lines = tuple(rest for line, rest in sifted if rest or not line)
    return replace(
        message,
        lines=tuple(tuple(map(shown, line)) for line in (lines if any(lines) else message.lines)),
        buttons=tuple(tuple(filter(can_use, row)) for row in message.buttons),
        personal=tuple(offered(each, words, usable) for each in message.personal),
    )


def _sifted(line: Line, usable: Collection[str]) -> Line:
    if not any(isinstance(span, CommandName) for span in line):
        return line
    return tuple(span for each in _sentences(line) if _is_of_use(each, usable) for span in each)


def _sentences(line: Line) -> Iterator[Line]:
    sentence: Line = ()
    for span in line:
        first, *more = map(Text, _BREAK.split(span.text)) if type(span) is Text else [span]
        sentence += (first,)
        for part in more:
            yield sentence
            sentence = (part,) if part.text else ()
    yield sentence


def _is_of_use(sentence: Line, usable: Collection[str]) -> bool:
    for at, span in enumerate(sentence):
        if isinstance(span, CommandName):
            name, after = span.text[1:], sentence[at + 1 : at + 3]
            typed = plain(after[:1]) == " " and isinstance(after[-1], Maths)
            if typed or name == _ON_SHOW or (name not in usable and name not in MOVES):
                return False
    return True
