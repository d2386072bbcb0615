import pytest

from storage import open_store
from tests.bot.lessons.school import School


@pytest.fixture
async def school():
    async with open_store("sqlite://") as store:
        school = await School(store).start()
        yield school
        bugs = school.bot.figures()["bugs_total"]
        await school.close()
        assert bugs == 0
