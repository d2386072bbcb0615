import pytest

from tests.bot.lessons.school import School


@pytest.fixture
async def school(store, seeded, no_errors):
    school = await School(store).start()
    yield school
    await school.close()
