"""Everyone's levels and locks, and a teacher's changes to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from bot.core.table.dials import SEAT_TIMER, Choices, Dial
from bot.games.registry import GAMES
from bot.ports import Person
from bot.ports.store import People

_NEWER_DIALS: Final = frozenset({"bugz", "boost"})  # than the first stored locks


def lock_scope(game: str) -> str:
    return f"{game} locked"


async def locked(store: People, community: int, person: int, game: str) -> frozenset[str]:
    """The names of the dials that only a teacher or parent may change for them."""
    locks = await store.choices(community, person, lock_scope(game))
    return _locks(game, locks, await store.choices(community, person, game) if locks else {})


def _locks(game: str, stored: Iterable[str], choices: Choices) -> frozenset[str]:
    """Someone whose every dial was locked has a newer one locked too, until it is given a value."""
    names, locks = {setting.dial.name for setting in settings_of(game)}, frozenset(stored)
    newer = names & _NEWER_DIALS
    return locks | (newer - {*choices}) if names - newer <= locks else locks


@dataclass(frozen=True)
class Setting:
    """One of a game's dials that a teacher may set and lock."""

    game: str
    dial: Dial[Any]

    @property
    def name(self) -> str:
        return f"{self.game}-{self.dial.name}"


def settings_of(game: str) -> tuple[Setting, ...]:
    return tuple(Setting(game, dial) for dial in (*GAMES[game].rules.levels, SEAT_TIMER))


SETTINGS: Final = {setting.name: setting for game in GAMES for setting in settings_of(game)}


@dataclass(frozen=True)
class Edit:
    """None leaves that half as it is."""

    person: int
    setting: str  # its name
    value: str | None = None
    lock: bool | None = None


@dataclass(frozen=True)
class Pupil:
    """Anyone in the chat, of any age. Guests are not here: their adult sets their level."""

    person: Person
    choices: Mapping[str, Choices]  # by game
    locks: Mapping[str, frozenset[str]]  # dials' names, by game
    seated: Mapping[str, Choices] = field(default_factory=dict)  # by game; may be a lesson's level

    @property
    def tag(self) -> str:
        """Tells two of one name apart. The letter stops a spreadsheet taking it for a number."""
        return f"P{self.person.id}"

    def value(self, setting: Setting) -> str:
        return str(setting.dial.chosen(self.level(setting.game)))

    def level(self, game: str) -> Choices:
        return {**self.seated.get(game, {}), **self.choices[game]}

    def is_locked(self, setting: Setting) -> bool:
        return setting.dial.name in self.locks[setting.game]

    def after(self, edit: Edit) -> tuple[str, bool]:
        """The setting's value, and whether it is locked."""
        setting = SETTINGS[edit.setting]
        lock = self.is_locked(setting) if edit.lock is None else edit.lock
        return edit.value or self.value(setting), lock

    def is_changed_by(self, edit: Edit) -> bool:
        """Choosing the default is a change too: a lesson's starting level then gives way to it."""
        setting = SETTINGS[edit.setting]
        stored = self.choices[setting.game].get(setting.dial.name)
        return edit.value not in (None, stored) or edit.lock not in (None, self.is_locked(setting))


Roster = Mapping[int, Pupil]  # by person, in order of name


async def load(store: People, community: int, seats: Mapping[tuple[int, str], Choices]) -> Roster:
    """`seats` are the choices that people are playing with now, by person and game."""
    members, chosen = await store.members(community), await store.members_choices(community)

    def locks(person: Person, game: str) -> frozenset[str]:
        stored = chosen.get((person.id, lock_scope(game)), ())
        return _locks(game, stored, chosen.get((person.id, game), {}))

    return {
        person.id: Pupil(
            person,
            {game: chosen.get((person.id, game), {}) for game in GAMES},
            {game: locks(person, game) for game in GAMES},
            {game: seats.get((person.id, game), {}) for game in GAMES},
        )
        for person in sorted(members, key=lambda person: person.name.casefold())
    }


async def save(
    store: People, roster: Roster, edits: Iterable[Edit]
) -> Mapping[tuple[int, str], Choices]:
    """Make all of the edits or none, and return the values that they set, by person and game.

    Locking a dial also stores its value, so that no default can take its place.
    """
    values: dict[tuple[int, str], dict[str, str]] = {}
    stored: dict[tuple[int, str], dict[str, str]] = {}
    for edit in edits:
        pupil, setting = roster[edit.person], SETTINGS[edit.setting]
        game, name = setting.game, setting.dial.name
        value, lock = pupil.after(edit)
        if edit.value or lock or pupil.is_locked(setting):
            values.setdefault((edit.person, game), {})[name] = value
            stored.setdefault((edit.person, game), dict(pupil.choices[game]))[name] = value
        before = dict.fromkeys(sorted(pupil.locks[game]), "on")
        locks = stored.setdefault((edit.person, lock_scope(game)), before)
        if lock:
            locks[name] = "on"
        else:
            locks.pop(name, None)
    await store.remember_all(stored)
    return values
