"""Everyone's levels and locks, and a teacher's changes to them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Final

from bot.core.table.dials import SEAT_TIMER, Choices, Dial
from bot.games.registry import GAMES, level_dial
from bot.ports import Person
from bot.ports.store import People
from bot.roster import register

LESSON: Final = "lesson"  # in place of a level: they have none, so they play the lesson's
_NEWER_DIALS: Final = frozenset({"bugz", "boost"})  # the oldest stored locks lack these


def lock_scope(game: str) -> str:
    return f"{game} locked"


def set_scope(game: str) -> str:
    """What a teacher last set, which is kept whatever the pupil has chosen since."""
    return f"{game} set"


async def locked(store: People, community: int, person: int, game: str) -> frozenset[str]:
    """The names of the dials that only a teacher or parent may change for them."""
    locks = await store.choices(community, person, lock_scope(game))
    return _locks(game, locks, await store.choices(community, person, game) if locks else {})


def set_by_teacher(choices: Choices, locks: Collection[str], noted: Choices) -> Choices:
    """A locked value counts too, since older databases do not note who set a value."""
    return {**noted, **{name: value for name, value in choices.items() if name in locks}}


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


@cache
def settings_of(game: str) -> tuple[Setting, ...]:
    level, *others = GAMES[game].rules.levels
    values, buttons = {**level.values, LESSON: None}, (*level.offered, LESSON)
    level = replace(level, values=values, default=LESSON, buttons=buttons)
    return tuple(Setting(game, dial) for dial in (level, *others, SEAT_TIMER))


SETTINGS: Final = {setting.name: setting for game in GAMES for setting in settings_of(game)}


@dataclass(frozen=True)
class Edit:
    """A `value` or `lock` of None is left as it is."""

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
    seated: Mapping[str, Choices] = field(default_factory=dict)  # by game
    teachers: Mapping[str, Choices] = field(default_factory=dict)  # what they set, by game

    @property
    def tag(self) -> str:
        """Tells two of one name apart. The letter stops a spreadsheet taking it for a number."""
        return f"P{self.person.id}"

    def value(self, setting: Setting) -> str:
        return str(setting.dial.chosen(self.level(setting.game)))

    def level(self, game: str) -> Choices:
        """A seat's level may be only a lesson's, and so is not theirs."""
        level = level_dial(game).name
        return {**self.seated.get(game, {}), level: LESSON, **self.choices[game]}

    def is_own(self, setting: Setting) -> bool:
        """Whether they chose its value for themself."""
        name, game = setting.dial.name, setting.game
        return self.choices[game].get(name) not in (None, self.teachers.get(game, {}).get(name))

    def is_locked(self, setting: Setting) -> bool:
        return setting.dial.name in self.locks[setting.game]

    def after(self, edit: Edit) -> tuple[str, bool]:
        """The setting's value, and whether it is locked."""
        setting = SETTINGS[edit.setting]
        lock = self.is_locked(setting) if edit.lock is None else edit.lock
        return edit.value or self.value(setting), lock

    def is_changed_by(self, edit: Edit) -> bool:
        """Setting what they had chosen is a change too, since it then holds in a lesson."""
        setting = SETTINGS[edit.setting]
        both = (self.choices[setting.game], self.teachers.get(setting.game, {}))
        stored = {each.get(setting.dial.name, LESSON) for each in both}
        new = edit.value is not None and stored != {edit.value}
        return new or edit.lock not in (None, self.is_locked(setting))


Roster = Mapping[int, Pupil]  # by person, in order of name


async def load(store: People, community: int, seats: Mapping[tuple[int, str], Choices]) -> Roster:
    """`seats` are the choices that people are playing with now, by person and game."""
    listed = await register.load(store, community)
    chosen = listed.chosen

    def locks(person: Person, game: str) -> frozenset[str]:
        stored = chosen.get((person.id, lock_scope(game)), ())
        return _locks(game, stored, chosen.get((person.id, game), {}))

    def teachers(person: Person, game: str) -> Choices:
        scopes = (game, lock_scope(game), set_scope(game))
        return set_by_teacher(*(chosen.get((person.id, scope), {}) for scope in scopes))

    return {
        person.id: Pupil(
            person,
            {game: chosen.get((person.id, game), {}) for game in GAMES},
            {game: locks(person, game) for game in GAMES},
            {game: seats.get((person.id, game), {}) for game in GAMES},
            {game: teachers(person, game) for game in GAMES},
        )
        for person in listed.pupils
    }


async def save(
    store: People, roster: Roster, edits: Iterable[Edit]
) -> Mapping[tuple[int, str], Choices]:
    """Make all of the edits or none, and return the values that they set, by person and game.

    Locking a dial also stores its value, so that no default can take its place. The lesson's level
    is stored as no level, and outside a lesson the usual one stands for it.
    """
    values: dict[tuple[int, str], dict[str, str]] = {}
    stored: dict[tuple[int, str], dict[str, str]] = {}
    for edit in edits:
        pupil, setting = roster[edit.person], SETTINGS[edit.setting]
        game, name = setting.game, setting.dial.name
        value, lock = pupil.after(edit)
        if edit.value or lock or pupil.is_locked(setting):
            playing = level_dial(game).default if value == LESSON else value
            values.setdefault((edit.person, game), {})[name] = playing
            for scope, by_game in (game, pupil.choices), (set_scope(game), pupil.teachers):
                choices = stored.setdefault((edit.person, scope), dict(by_game.get(game, {})))
                choices[name] = value
                if value == LESSON:
                    del choices[name]
        before = dict.fromkeys(sorted(pupil.locks[game]), "on")
        locks = stored.setdefault((edit.person, lock_scope(game)), before)
        if lock:
            locks[name] = "on"
        else:
            locks.pop(name, None)
    await store.remember_all(stored)
    return values
