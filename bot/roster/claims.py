"""Putting a listed name on an account in a chat, and taking it off again.

Only a name that nobody has played under can be claimed, and records stay with the account that made
them. So a false claim gains nobody's records, and leaves none behind when it is undone.
"""

import json
from typing import Final

from bot.games.registry import GAMES
from bot.ports import Person
from bot.ports.names import Chosen, Names
from bot.roster.pupils import lock_scope
from bot.roster.register import CLAIMED, SAYS, SCOPE, STATUS, Register, Status, new_stand_in

UNDONE: Final = "undone"  # a claim of theirs was, so only a teacher can give them a name
_BEFORE: Final = "before"  # what they and the listed name had chosen, for undoing


async def match(
    names: Names, register: Register, person: Person, listed: Person, *, by_teacher: bool
) -> None:
    """They get its levels, unless that would be a pupil's own way out of a lock."""
    own, its = _choices(register, person), _choices(register, listed)
    locked = not by_teacher and any(own.get(lock_scope(game)) for game in GAMES)
    both = {scope: {**own.get(scope, {}), **its.get(scope, {})} for scope in {*own, *its}}
    notes = {name: value for name, value in register.notes(person).items() if name != SAYS}
    notes[_BEFORE] = json.dumps([own, its])
    notes |= {STATUS: Status.PUPIL} if by_teacher else {CLAIMED: "on"}
    await names.match(person.id, listed.id, {**(own if locked else both), SCOPE: notes})


async def undo(names: Names, register: Register, person: Person) -> None:
    """Both have the levels that they had before."""
    notes = {name: value for name, value in register.notes(person).items() if name != CLAIMED}
    own, its = json.loads(notes.pop(_BEFORE, "[{}, {}]"))
    await names.unmatch(person.id, {**own, SCOPE: {**notes, UNDONE: "on"}}, new_stand_in(), its)


def _choices(register: Register, person: Person) -> Chosen:
    chosen = register.chosen.items()
    return {scope: each for (id, scope), each in chosen if id == person.id and scope != SCOPE}
