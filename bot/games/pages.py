"""A page of the rules or of practice, and the buttons that lead to others."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Final, Protocol

from bot.core.colours import Colour
from bot.core.pointed import Pointed
from bot.core.sheet import Example
from bot.messages.structure import Box, Button, Laying, Line, Row, Style
from bot.messages.words import Argument, Words

MOST_LINK_BYTES: Final = 48  # of a command and its text together
ASK: Final = "?"  # ends the text of a button that opens the page's box
# The two players in every page's picture.
LEARNER: Final = Colour.RED
RIVAL: Final = Colour.BLUE
LAST_HINT: Final = 3
_HINT = re.compile(r"/?hint ?([1-3])?", re.IGNORECASE)


@dataclass(frozen=True)
class HelpPage:
    lines: tuple[Line, ...]
    buttons: tuple[Row, ...] = ()
    view: object | None = None  # for the Painter
    box: Box | None = None  # set wherever the reply may be typed
    finished: bool = False  # its reader has been through the whole lesson
    laying: tuple[Laying, ...] = ()
    pointed: Pointed = field(default_factory=Pointed)


class WorkedExample(Protocol):
    def example(self, words: Words) -> Example: ...


# A whole picture, or close-ups side by side.
Illustration = Callable[[Words], object] | Sequence[WorkedExample]


class Linker(Protocol):
    def __call__(self, command: str, text: str) -> str:
        """The `data` for a Button or Box that stands for `/command text`."""


@dataclass(frozen=True)
class PageButtons:
    """Makes the buttons for one command, each with `prefix` at the start of its text."""

    words: Words
    link: Linker
    command: str
    prefix: str = ""
    most_bytes: int = MOST_LINK_BYTES

    def under(self, text: str) -> "PageButtons":
        return replace(self, prefix=self._text(text))

    def fits(self, text: str) -> bool:
        return len(f"{self.command} {self._text(text)}".encode()) <= self.most_bytes

    def choice(self, label: str, text: str, style: Style = Style.PLAIN) -> Button:
        whole = self._text(text)
        typed = f"/{self.command} {whole}".rstrip()
        return Button(label, self.link(self.command, whole), typed, style, text == ASK)

    def button(self, key: str, text: str, /, **arguments: Argument) -> Button:
        return self.choice(self.words.text(key, **arguments), text)

    def onward(self, key: str, text: str, /, **arguments: Argument) -> Button:
        """The button that most people will want."""
        return self.choice(self.words.text(key, **arguments), text, Style.PRIMARY)

    def box(self, key: str) -> Box:
        title, label, example = (
            self.words.text(f"{key}.{part}") for part in ("title", "label", "example")
        )
        return Box(title, label, example, self.link(self.command, self.prefix))

    def _text(self, text: str) -> str:
        return f"{self.prefix} {text}".strip()


def hint_asked(reply: str) -> int:
    """Which hint a reply asks for, or 0."""
    asked = _HINT.fullmatch(reply)
    return int(asked[1] or 1) if asked else 0


def is_attempt(reply: str) -> bool:
    return reply not in ("", ASK) and not hint_asked(reply)


def help_row(buttons: PageButtons, hinted: int) -> Row:
    typing = buttons.button("practice-type", ASK)
    if hinted >= LAST_HINT:
        return (typing,)
    return typing, buttons.button("practice-hint", f"hint{hinted + 1}", hinted=hinted)
