"""A list's questions and its preview, in words and buttons."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, first_few, joined, length, rows
from bot.messages.structure import Box, Button, Line, Message, Row, Style
from bot.messages.words import Words
from bot.roster.exchange import MOST_CANDIDATES, OpenRow, Reading
from bot.roster.pages import Pages
from bot.roster.pending import Pending
from bot.roster.pupils import SETTINGS, Edit, Roster
from bot.roster.register import MOST_PUPILS

PASTE: Final = "paste"
NEW: Final = "new"
SKIP: Final = "skip"
LIKELY: Final = "likely"
SKIP_ALL: Final = "none"
_ROW_NUMBERS: Final = 10
_ROOM_BEFORE_PAIRS: Final = 700  # characters


def paste_button(words: Words) -> Button:
    return button(words.text("list-paste"), Key("roster", PASTE))


def paste_box(words: Words, user: str) -> Box:
    title, label, example = (words.text(f"list-paste.{x}") for x in ("title", "label", "example"))
    data = str(Key("roster", PASTE))
    return Box(title, label, example, data, (user,), several_lines=True, only_words=True)


def remarks(words: Words, roster: Roster, reading: Reading) -> tuple[Line, ...]:
    """What was found in a list, and what was left out."""
    lines = words.lines("list-found", count=reading.found) if reading.found else ()
    if reading.no_room:
        room = max(0, MOST_PUPILS - len(roster))
        lines += words.lines("list-no-room", count=reading.no_room, most=MOST_PUPILS, room=room)
    if reading.others:
        numbers = _numbers(reading.others)
        lines += words.lines("list-others", count=len({*reading.others}), rows=numbers)
    return lines + Pages(words, roster).notes(reading.proposal)


class ListPages(Pages):
    """The pages of one pending change."""

    def __init__(self, words: Words, roster: Roster, held: Pending, code: str) -> None:
        self._held, self._code = held, code
        self._edits = [edit for edit in held.edits if roster[edit.person].is_changed_by(edit)]
        self._new = held.newcomers
        super().__init__(words, roster)

    @property
    def is_empty(self) -> bool:
        return not (self._edits or self._new or self._held.questions)

    def next(self, page: int = 1, notes: tuple[Line, ...] = ()) -> Message:
        """A question while there is one, and then the preview."""
        words, held = self._words, self._held
        if held.bad_rows and not notes:
            numbers = _numbers(held.bad_rows)
            notes = words.lines("list-left-out", count=len(held.bad_rows), rows=numbers)
        message = self._question(notes) if held.questions else self._preview(page, notes)
        if not held.ways or held.settled:
            return message
        ways = tuple(
            button(f"↔ {way.example}", Key("roster", f"read {self._code} {index}"))
            for index, way in enumerate(held.ways)
        )
        lines = (*message.lines, GAP, *words.lines("list-ways", example=held.example))
        return replace(message, lines=lines, buttons=(*message.buttons, ways))

    def _preview(self, page: int, notes: tuple[Line, ...]) -> Message:
        message = self.preview(self._edits, self._code, page, notes)
        if not (self._new and self._edits):
            return message
        only = self._button("list-only-known", f"known {self._code}")
        return replace(message, buttons=(*message.buttons, (only,)))

    def _changes(self, edits: Iterable[Edit]) -> list[Line]:
        new = (
            joined([self._words.line("list-new", name=row.name), *self._levels(row)])
            for row in self._new
        )
        return [*super()._changes(edits), *new]

    def _levels(self, row: OpenRow) -> list[str]:
        """Those that differ from what anyone starts with."""
        shown = []
        for level in row.levels:
            default = SETTINGS[level.setting].dial.default
            after = level.value or default, bool(level.lock)
            if after != (default, False):
                shown.append(self._change(level.setting, after, after))
        return shown

    def _question(self, notes: tuple[Line, ...]) -> Message:
        words, held = self._words, self._held
        at, row = next(iter(held.questions.items()))
        key = "list-which" if row.candidates else "list-again"
        lines = (*notes, *words.lines(key, row=str(row.row), name=row.name))
        if levels := self._levels(row):
            lines += (joined(levels[:2]),)
        picks = [
            button(self._name(pupil), self._answer(at, pupil.tag))
            for pupil in map(self._roster.__getitem__, row.candidates[:MOST_CANDIDATES])
        ]
        neither = tuple(
            button(words.text(f"list-{a}-button"), self._answer(at, a)) for a in (NEW, SKIP)
        )
        rest: Row = (self._button("roster-cancel", f"cancel {self._code}"),)
        if len(held.questions) > 1:
            lines += words.lines("list-more-questions", count=len(held.questions) - 1)
            rest = (button(words.text("list-skip-all"), self._answer(at, SKIP_ALL)), *rest)
        # Notes take the room that the pairs need.
        if len(likely := held.likely) > 1 and length(lines) < _ROOM_BEFORE_PAIRS:
            pairs = (
                f"{r.name} → {self._name(self._roster[r.candidates[0]])}" for r in likely.values()
            )
            lines += (GAP, *words.lines("list-likely"), *(joined([pair]) for pair in pairs))
            label = words.text("list-likely-button", count=len(likely))
            rest = (button(label, self._answer(min(likely), LIKELY), Style.PRIMARY), *rest)
        return Message(lines, (*rows(picks, most_rows=2), neither, rest))

    def _answer(self, at: int, answer: str) -> Key:
        return Key("roster", f"row {self._code} {at} {answer}")


def _numbers(numbers: Iterable[int]) -> str:
    return first_few([*dict.fromkeys(map(str, numbers))], _ROW_NUMBERS)
