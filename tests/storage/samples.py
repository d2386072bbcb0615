"""What the storage tests share."""

import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import text

from bot.ports import Address, Sender
from bot.ports.store import Cause, Change, SavedEvent
from storage import open_database
from tests.storage.released import FULL_RELEASES, RELEASES
from tests.support.postgres import needs_postgres

CHAT = Address("telegram", "-100", "")
ANN = Sender("4242424242", "Annabelle")
NOON = 1_800_000_000.25

on_sqlite = pytest.mark.parametrize("url", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize(
    "url", [pytest.param("postgres", marks=needs_postgres)], indirect=True
)
every_release = pytest.mark.parametrize("release", RELEASES, ids=str)
full_releases = pytest.mark.parametrize("release", FULL_RELEASES, ids=str)
later_releases = pytest.mark.parametrize(
    "release", [each for each in RELEASES if str(each) not in ("0.1", "0.1-full")], ids=str
)


def change(state="{}", cause=None, **others):
    """With one event, whose data is the state."""
    usual = Change(
        state,
        (SavedEvent("moved", state),),
        at=NOON,
        wake_at=None,
        open=True,
        timed=False,
        news=True,
        cause=cause and Cause("telegram", cause),
    )
    return replace(usual, **others)


async def history(store, table):
    return [event.data for event in await store.events(table, 0, 10_000)]


async def sql(url, *statements):
    """Run them behind the store's back, and return the last one's rows."""

    def run(connection):
        result = [connection.execute(text(statement)) for statement in statements][-1]
        return result.all() if result.returns_rows else None

    async with open_database(url) as database:
        return await database.write(run)


async def outcomes(*calls):
    """Make the calls at once. Each gives its result, or its exception's type."""
    results = await asyncio.gather(*calls, return_exceptions=True)
    return [type(result) if isinstance(result, Exception) else result for result in results]


def lost(before, after, path=""):
    """The paths in some JSON whose values have gone or changed. New keys are allowed."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key, value in before.items():
            where = f"{path}.{key}"
            yield from lost(value, after[key], where) if key in after else [where]
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for old, new in zip(before, after, strict=True):
            yield from lost(old, new, f"{path}[]")
    elif before != after or isinstance(before, bool) != isinstance(after, bool):
        yield path
