from functools import partial

import pytest
import pytest_asyncio

from storage import open_store
from tests.adapters.web.device import AckingDevice, Device
from tests.adapters.web.site import Site
from tests.bot.conftest import seeded  # noqa: F401
from tests.support.browser import DESKTOP, Visitor, chromium


@pytest.fixture
async def site(seeded):  # noqa: F811
    async with open_store("sqlite://") as store:
        site = await Site(store).start()
        yield site
        await site.close()
    assert site.bot.figures()["bugs_total"] == 0


@pytest.fixture
async def device(site):
    """Makes devices. With a path, the device has opened it."""
    made = []

    async def make(path=None, *, acks=False, **headers):
        kind = partial(AckingDevice, clock=site.clock) if acks else Device
        made.append(kind(site.url, **headers))
        return await made[-1].open(path) if path else made[-1]

    yield make
    for each in made:
        await each.session.close()


@pytest.fixture
async def maker(device):
    """In their own room."""
    maker = await device()
    return await maker.open((await maker.enter("room"))["path"])


@pytest.fixture
async def teacher(device):
    teacher = await device()
    made = await teacher.enter("class")
    teacher.keys = made["keys"]
    return await teacher.open(made["path"])


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    """Starting one costs as much as a short test, so each worker has only one."""
    async with chromium() as browser:
        yield browser


@pytest.fixture
def _function_scoped_runner(request, _function_scoped_runner):
    """Overrides pytest-asyncio's: a test and all its fixtures must share the browser's loop."""
    if "browser" in request.fixturenames:
        return request.getfixturevalue("_session_scoped_runner")
    return _function_scoped_runner


@pytest.fixture
async def visit(site, browser):
    """Opens an address in a new browser profile."""
    visitors = []

    async def visit(url, size=DESKTOP, **options):
        visitors.append(await Visitor.at(browser, url, size, **options))
        return visitors[-1]

    yield visit
    for context in browser.contexts:
        await context.close()
    assert [error for each in visitors for error in each.errors] == []
