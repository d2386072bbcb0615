"""The people who have been given a class, for good or for a day."""

from enum import StrEnum
from typing import Final

from bot.ports import Place
from bot.ports.records import DAY
from bot.ports.store import Pass
from bot.service.protocols import TableAccess

TEACHING: Final = "teaching"  # a kind of Pass, whose subject is an account
COVER_SECONDS: Final = DAY


class Teaching(StrEnum):
    FOUNDER = "founder"  # they made it as one with the server's role, and must still have that
    NAMED = "named"
    COVER = "cover"
    ROLE = "role"  # never stored


async def teachers_of(services: TableAccess, community: int) -> dict[str, Teaching]:
    """By account."""
    passes = await services.store.passes_from(TEACHING, f"{community}:", services.clock.now())
    return {each.subject: Teaching(each.code.split(":")[1]) for each in passes}


async def let_teach(services: TableAccess, place: Place, user: str, how: Teaching) -> None:
    await stop_teaching(services, place.community, user)
    until = services.clock.now() + COVER_SECONDS if how is Teaching.COVER else None
    await services.store.issue(
        Pass(TEACHING, f"{place.community}:{how}:{user}", place, user, until)
    )


async def stop_teaching(services: TableAccess, community: int, user: str) -> None:
    for each in await services.store.passes_from(TEACHING, f"{community}:", services.clock.now()):
        if each.subject == user:
            await services.store.revoke(TEACHING, each.place, user)
