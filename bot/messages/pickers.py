"""Dials in words, and the pages of buttons that set them, so that nobody has to learn syntax."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.core.table.dials import Choices, Dial
from bot.messages.button_data import Key
from bot.messages.layout import button, joined, rows
from bot.messages.structure import Button, Line, Message, Row, Style
from bot.messages.words import Words


def value_name(words: Words, dial: Dial[Any], value: str) -> str:
    """`times 6` is worded by the attribute `.times`, and a bare `6` by `.number`."""
    word, _, number = ("number " + value if value.isdecimal() else value).partition(" ")
    if number.isalpha():
        return words.text(f"dial-{dial.name}.{word}-{number}")
    return words.text(f"dial-{dial.name}.{word}", n=int(number or 0))


def summary(words: Words, dials: Iterable[Dial[Any]], choices: Choices, always: int = 0) -> Line:
    """The first few dials, and any others that are not as usual."""
    return joined(
        value_name(words, dial, dial.chosen(choices))
        for index, dial in enumerate(dials)
        if index < always or dial.chosen(choices) != dial.default
    )


def changes(words: Words, dials: Iterable[Dial[Any]], choices: Choices) -> Line:
    changed = [dial for dial in dials if dial.name in choices]
    return summary(words, changed, choices, always=len(changed))


@dataclass(frozen=True)
class Picker:
    words: Words
    key: Key  # each button adds to its text
    heading: tuple[Line, ...]
    dials: Sequence[Dial[Any]]
    choices: Choices
    lead: bool = False  # the first dial matters most, so its values are on the first page
    extra: Row = ()  # at the foot of the first page
    locked: frozenset[str] = frozenset()  # dials that whoever is picking may not change
    ticks: bool = True  # False where it is for many people, who have no one choice

    def page(self, dial: Dial[Any] | None = None, group: str = "") -> Message:
        if dial is None or dial.name in self.locked:
            return self._first_page()
        back = self._button(self.words.text("button-back"), "")
        return self.values_page(dial, group, (back,))

    def values_page(self, dial: Dial[Any], group: str, foot: Row) -> Message:
        question = f"{group}-ask" if group else "ask"
        ask = self.words.lines(f"dial-{dial.name}.{question}")
        if dial.suggest and self.ticks:
            suggested = value_name(self.words, dial, dial.suggest(self.choices))
            ask += self.words.lines("dial-suggested", value=suggested)
        return Message((*self.heading, *ask), (*rows(self._values(dial, group)), foot))

    def _first_page(self) -> Message:
        words, first = self.words, self.dials[0]
        lines = (*self.heading, summary(words, self.dials, self.choices, len(self.dials)))
        if fixed := [dial for dial in self.dials if dial.name in self.locked]:
            levels = summary(words, fixed, self.choices, len(fixed))
            lines += words.lines("level-locked", levels=levels)
        lead = self.lead and first not in fixed
        others = [
            self._button(words.text(f"dial-{dial.name}"), dial.name)
            for dial in self.dials[lead:]
            if dial not in fixed
        ]
        extra = (self.extra,) if self.extra else ()
        if not lead:
            return Message(lines, (*rows(others), *extra))
        lines += words.lines(f"dial-{first.name}.ask")
        return Message(lines, (*rows(self._values(first), 3), *rows(others, 1), *extra))

    def _values(self, dial: Dial[Any], group: str = "") -> list[Button]:
        """Values such as `times 6` are gathered behind one button for their group."""
        chosen = dial.chosen(self.choices) if self.ticks else ""
        buttons = {}
        for value in dial.offered:
            word = dial.group_of(value)
            if group and word != group:
                continue
            if word and not group:
                label = self.words.text(f"dial-{dial.name}.{word}-group")
                value, ticked = word, dial.group_of(chosen) == word
            else:
                label, ticked = value_name(self.words, dial, value), value == chosen
            buttons[value] = self._button(label, f"{dial.name} {value}", ticked=ticked)
        return list(buttons.values())

    def _button(self, label: str, text: str, *, ticked: bool = False) -> Button:
        key = replace(self.key, text=f"{self.key.text} {text}".strip())
        return button(f"✓ {label}", key, Style.CHOSEN) if ticked else button(label, key)
