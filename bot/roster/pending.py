"""Edits that wait for their teacher to confirm them.

They are kept as a pass, so that a restart does not lose them. They hold no platform's id, and of a
list only its levels and the names that are not yet tied to a pupil.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from pydantic import TypeAdapter

from bot.core.refusal import Refusal
from bot.ports import Place
from bot.ports.store import Pass, Passes
from bot.roster.exchange import OpenRow, Reading, edits_for
from bot.roster.lists import Entry
from bot.roster.matching import Matcher
from bot.roster.pupils import Edit, Pupil, Roster

_KIND: Final = "roster"
_SECONDS: Final = 30 * 60
_AT_ONCE: Final = 10  # likely matches that one tap confirms


@dataclass(frozen=True)
class Way:
    """Another way to read a list that has no headings."""

    example: str
    edits: tuple[Edit, ...]
    open_rows: tuple[OpenRow, ...]


@dataclass(frozen=True)
class Pending:
    teacher: int  # a person
    edits: tuple[Edit, ...]
    open_rows: tuple[OpenRow, ...] = ()  # each keeps its place, by which buttons name it
    settled: tuple[int, ...] = ()  # the places of those that are now in `edits`, or left out
    example: str = ""
    ways: tuple[Way, ...] = ()
    bad_rows: tuple[int, ...] = ()

    @property
    def questions(self) -> dict[int, OpenRow]:
        return {at: row for at, row in self._unsettled.items() if row.asked}

    @property
    def newcomers(self) -> list[OpenRow]:
        return [row for row in self._unsettled.values() if not row.asked]

    @property
    def likely(self) -> dict[int, OpenRow]:
        """The next few questions that have an obvious answer."""
        return dict([(at, row) for at, row in self.questions.items() if row.likely][:_AT_ONCE])

    @property
    def _unsettled(self) -> dict[int, OpenRow]:
        settled = {*self.settled}
        return {at: row for at, row in enumerate(self.open_rows) if at not in settled}

    def meaning(self, at: int, pupil: Pupil) -> "Pending":
        """That row is this pupil, whatever another row has said of the same settings."""
        levels = self.open_rows[at].levels
        given = {(pupil.person.id, level.setting) for level in levels}
        kept = (edit for edit in self.edits if (edit.person, edit.setting) not in given)
        return replace(self.without(at), edits=(*kept, *edits_for(pupil, levels)))

    def without(self, *places: int) -> "Pending":
        return replace(self, settled=(*self.settled, *places))

    def as_new(self, at: int) -> "Pending":
        return self._changed({at: replace(self.open_rows[at], asked=False)})

    def read_as(self, index: int) -> "Pending":
        way, ways = self.ways[index], [*self.ways]
        ways[index] = Way(self.example, self.edits, self.open_rows)
        return Pending(self.teacher, way.edits, way.open_rows, (), way.example, tuple(ways))

    def checked(self, roster: Roster) -> "Pending":
        """Since the list was read, a candidate may have gone, or a newcomer have joined."""
        matcher, changed = Matcher(roster), {}
        for at, row in self._unsettled.items():
            still = tuple(id for id in row.candidates if id in roster)
            same = () if row.candidates else matcher.find(Entry(row.row, row.name)).same
            if same or still != row.candidates:
                changed[at] = replace(row, asked=True, candidates=same or still, likely=False)
        edits = tuple(edit for edit in self.edits if edit.person in roster)
        return replace(self._changed(changed), edits=edits)

    def _changed(self, rows: dict[int, OpenRow]) -> "Pending":
        return replace(self, open_rows=tuple(rows.get(*each) for each in enumerate(self.open_rows)))


def of_list(teacher: int, readings: Sequence[Reading]) -> Pending:
    first, *others = (
        Way(each.example, tuple(each.proposal.edits), tuple(each.open_rows)) for each in readings
    )
    bad_rows = tuple(sorted(readings[0].proposal.bad_rows))
    return Pending(
        teacher, first.edits, first.open_rows, (), first.example, tuple(others), bad_rows
    )


_JSON: Final = TypeAdapter(Pending)


async def hold(store: Passes, place: Place, pending: Pending, now: float, code: str = "") -> str:
    """Return its code. It replaces the teacher's last, which an old button must not apply."""
    for earlier in await store.passes(_KIND, place, 0):
        expired = (earlier.expires or 0) <= now
        if expired or _JSON.validate_json(earlier.subject).teacher == pending.teacher:
            await store.revoke(_KIND, place, earlier.subject)
    code = code or secrets.token_hex(6)
    await store.issue(Pass(_KIND, code, place, _JSON.dump_json(pending).decode(), now + _SECONDS))
    return code


async def find(store: Passes, place: Place, code: str, teacher: int, now: float) -> Pending:
    held = await store.redeem(_KIND, code, now)
    if held is None or held.place.id != place.id:
        raise Refusal("roster", "gone")
    pending = _JSON.validate_json(held.subject)
    if pending.teacher != teacher:
        raise Refusal("roster", "not-yours")
    return pending


async def drop(store: Passes, place: Place, pending: Pending) -> None:
    # Not by its own JSON: one that an older version stored has fewer fields.
    for held in await store.passes(_KIND, place, 0):
        if _JSON.validate_json(held.subject).teacher == pending.teacher:
            await store.revoke(_KIND, place, held.subject)
