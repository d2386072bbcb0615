"""Edits that wait for their teacher to confirm them.

They are kept as a pass, so that a restart does not lose them, and hold no name or platform's id.
"""

import secrets
from dataclasses import dataclass
from typing import Final

from pydantic import TypeAdapter

from bot.core.refusal import Refusal
from bot.ports import Place
from bot.ports.store import Pass, Passes
from bot.roster.pupils import Edit

_KIND: Final = "roster"
_SECONDS: Final = 30 * 60


@dataclass(frozen=True)
class Pending:
    teacher: int  # a person
    edits: tuple[Edit, ...]


_JSON: Final = TypeAdapter(Pending)


async def hold(store: Passes, place: Place, pending: Pending, now: float) -> str:
    """Return its code. It replaces the teacher's last, which an old button must not apply."""
    for earlier in await store.passes(_KIND, place, 0):
        expired = (earlier.expires or 0) <= now
        if expired or _JSON.validate_json(earlier.subject).teacher == pending.teacher:
            await store.revoke(_KIND, place, earlier.subject)
    code = secrets.token_hex(6)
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
    await store.revoke(_KIND, place, _JSON.dump_json(pending).decode())
