"""/roster in words and buttons. Each button's text could also be typed after the command."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final

from bot.games.registry import GAMES
from bot.messages.button_data import Key
from bot.messages.layout import (
    GAP,
    button,
    first_few,
    joined,
    length,
    page_arrows,
    page_of,
    paged,
    rows,
)
from bot.messages.pickers import Picker, value_name
from bot.messages.structure import Button, Line, Message, Row, Style, plain
from bot.messages.words import Words
from bot.roster.exchange import Proposal
from bot.roster.pupils import SETTINGS, Edit, Pupil, Roster, Setting, settings_of

EVERYONE: Final = "everyone"
LOCK: Final = "lock"
UNLOCK: Final = "unlock"
_OWN: Final = " ✋"
_ON_A_PAGE: Final = 9
_LABEL: Final = 16  # characters of a name
# Of a preview's text. Together they leave room for its heading in one message.
_ROOM_FOR_CHANGES: Final = 700
_ROOM_FOR_BAD_ROWS: Final = 550
_ROW_NUMBERS: Final = 20


class Pages:
    def __init__(self, words: Words, roster: Roster) -> None:
        self._words = words
        self._roster = roster
        self._namesakes = Counter(self._likeness(pupil) for pupil in roster.values())

    def people(self, page: int = 1) -> Message:
        """Names only, since in some chats everyone sees this."""
        words, pupils = self._words, list(self._roster.values())
        shown, page, pages = page_of(pupils, _ON_A_PAGE, page)
        lines = words.lines("roster-people", count=len(pupils))
        turning = page_arrows(Key("roster", "page"), page, pages)
        if turning:
            lines += words.lines("roster-page", page=page, pages=pages)
        whole: Row = (
            self._button("roster-everyone", EVERYONE),
            self._button("roster-export", "csv"),
        )
        whole += (button(words.text("class-register"), Key("register")),)
        return Message(lines, (*self._picks(shown), *turning, whole))

    def which(self, pupils: Sequence[Pupil], then: str) -> Message:
        """For a name that fits several people."""
        then = then if len(then.encode()) < 36 else ""
        picks = self._picks(pupils[:_ON_A_PAGE], then)
        return Message(self._words.lines("roster-which"), (*picks, (self._back(""),)))

    def levels(self, pupil: Pupil | None, news: tuple[Line, ...] = ()) -> Message:
        """With no pupil, for everyone at once."""
        words, who = self._words, _who(pupil)
        lines, buttons = (*news, *self._heading(pupil)), []
        for game in GAMES:
            settings = settings_of(game)
            if pupil:
                levels = joined(
                    self._shown(s, pupil.value(s), pupil.is_locked(s)) + _OWN * pupil.is_own(s)
                    for s in settings
                )
                lines += words.lines("roster-game", game=words.text(f"game-{game}"), levels=levels)
            texts = {f"roster-column-{s.name}": f"{who} {game} {s.dial.name}" for s in settings}
            buttons.append(tuple(self._button(label, text) for label, text in texts.items()))
        if pupil and any(map(pupil.is_own, SETTINGS.values())):
            lines += words.lines("roster-own")
        locking = tuple(self._button(f"roster-{how}.all", f"{who} {how}") for how in (LOCK, UNLOCK))
        page = list(self._roster).index(pupil.person.id) // _ON_A_PAGE + 1 if pupil else 1
        return Message(lines, (*buttons, locking, (self._back(f"page {page}"),)))

    def setting(
        self, pupil: Pupil | None, setting: Setting, group: str, news: tuple[Line, ...] = ()
    ) -> Message:
        who, dial = _who(pupil), setting.dial
        ways = (UNLOCK if pupil.is_locked(setting) else LOCK,) if pupil else (LOCK, UNLOCK)
        stem = f"{who} {setting.game}"
        locking = (self._button(f"roster-{how}", f"{stem} {dial.name} {how}") for how in ways)
        heading, level = (*news, *self._heading(pupil)), pupil.level(setting.game) if pupil else {}
        key = Key("roster", stem)
        picker = Picker(self._words, key, heading, (dial,), level, ticks=pupil is not None)
        return picker.values_page(dial, group, (*locking, self._back(who)))

    def preview(
        self, edits: Iterable[Edit], code: str, page: int = 1, notes: tuple[Line, ...] = ()
    ) -> Message:
        words, changes = self._words, self._changes(edits)
        pages = paged(changes, _ROOM_FOR_CHANGES)
        page = min(max(page, 1), len(pages))
        lines = (*notes, *words.lines("roster-preview", count=len(changes)), *pages[page - 1])
        if any(_OWN in plain(line) for line in pages[page - 1]):
            lines += words.lines("roster-own")
        turning = page_arrows(Key("roster", f"preview {code}"), page, len(pages))
        if turning:
            lines += words.lines("roster-page", page=page, pages=len(pages))
        apply = self._button("roster-apply", f"apply {code}", Style.PRIMARY)
        return Message(lines, (*turning, (apply, self._button("roster-cancel", f"cancel {code}"))))

    def notes(self, proposal: Proposal) -> tuple[Line, ...]:
        """What was wrong with a file, or odd about it."""
        words, bad_rows = self._words, sorted(proposal.bad_rows)
        lines: tuple[Line, ...] = ()
        if bad_rows:
            lines += words.lines("roster-bad-rows", count=len(bad_rows))
        while bad_rows and length(lines) < _ROOM_FOR_BAD_ROWS - 200:
            [why] = words.refusal(proposal.bad_rows[row := bad_rows.pop(0)])
            lines += words.lines("roster-bad-row", row=str(row), why=why)
        if bad_rows:
            numbers = first_few([str(row) for row in bad_rows], _ROW_NUMBERS)
            lines += words.lines("roster-more-bad-rows", count=len(bad_rows), rows=numbers)
        if proposal.ignored:
            lines += words.lines("roster-ignored", headings=first_few(proposal.ignored, 3))
        if proposal.renamed:
            pairs = [f"{b} → {self._name(self._roster[a])}" for a, b in proposal.renamed.items()]
            lines += words.lines("roster-renamed", names=first_few(pairs, 2))
        return (*lines, GAP) if lines else ()

    def ending(self, lines: tuple[Line, ...]) -> Message:
        return Message(lines, ((self._back(""),),))

    def _changes(self, edits: Iterable[Edit]) -> list[Line]:
        """A line for each person."""
        words, worded = self._words, cache(self._change)  # most of a class change alike
        changes: dict[int, list[str]] = defaultdict(list)
        for edit in edits:
            pupil, setting = self._roster[edit.person], SETTINGS[edit.setting]
            before = pupil.value(setting), pupil.is_locked(setting)
            own = _OWN * (edit.value is None and pupil.is_own(setting))
            changes[edit.person].append(worded(edit.setting, before, pupil.after(edit)) + own)
        return [
            words.line("roster-changes", name=self._name(pupil), changes=joined(changes[id]))
            for id, pupil in self._roster.items()
            if id in changes
        ]

    def _change(self, name: str, before: tuple[str, bool], after: tuple[str, bool]) -> str:
        """From one value and lock to another."""
        words, setting = self._words, SETTINGS[name]
        old, new = self._shown(setting, *before), self._shown(setting, *after)
        same, unlocked = before[0] == after[0], before[1] and not after[1]
        key = "roster-change" + ("" if not same else ".unlock" if unlocked else ".keep")
        return words.text(key, setting=words.text(f"roster-column-{name}"), old=old, new=new)

    def _heading(self, pupil: Pupil | None) -> tuple[Line, ...]:
        if pupil is None:
            return self._words.lines("roster-of-everyone", count=len(self._roster))
        return self._words.lines("roster-of", name=self._name(pupil))

    def _shown(self, setting: Setting, value: str, locked: bool) -> str:
        return value_name(self._words, setting.dial, value) + (" 🔒" if locked else "")

    def _name(self, pupil: Pupil, longest: int | None = None) -> str:
        name = pupil.person.name[:longest]
        alike = self._namesakes[self._likeness(pupil)] > 1
        return f"{name} ({pupil.tag})".strip() if alike or not name else name

    def _likeness(self, pupil: Pupil) -> str:
        return pupil.person.name[:_LABEL].casefold()

    def _picks(self, pupils: Iterable[Pupil], then: str = "") -> tuple[Row, ...]:
        picks = [
            button(self._name(pupil, _LABEL), Key("roster", f"{pupil.tag} {then}".strip()))
            for pupil in pupils
        ]
        return rows(picks, most_rows=3)

    def _back(self, text: str) -> Button:
        return self._button("button-back", text)

    def _button(self, label: str, text: str, style: Style = Style.PLAIN) -> Button:
        return button(self._words.text(label), Key("roster", text), style)


def _who(pupil: Pupil | None) -> str:
    return pupil.tag if pupil else EVERYONE
