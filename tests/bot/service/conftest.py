from contextlib import AsyncExitStack

import pytest

from storage import open_store
from tests.bot.service.families import Families
from tests.support.clock import FakeClock
from tests.support.postgres import scratch_database


@pytest.fixture
async def both(request, seeded, no_errors):
    """One bot on SQLite; or, given the parameter 2, two bots on one PostgreSQL."""
    processes = getattr(request, "param", 1)
    async with AsyncExitStack() as stack:
        url = await stack.enter_async_context(scratch_database()) if processes > 1 else "sqlite://"
        stores = [await stack.enter_async_context(open_store(url)) for _ in range(processes)]
        families = await Families(FakeClock(), stores).start()
        yield families
        await families.close()
