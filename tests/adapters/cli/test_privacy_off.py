"""`sumhill telegram-privacy-off`."""

import asyncio

import pytest

from adapters.cli.main import NEEDS_MENDING
from tests.support.program import settings_for

COMMAND = "telegram-privacy-off"


@pytest.fixture
def run(sumhill, folder, telegram):
    async def run(command=COMMAND, **settings):
        result = await asyncio.to_thread(
            sumhill, command, **settings_for(folder, telegram) | settings
        )
        assert telegram.token not in result.output
        return result.exit_code, result.output

    telegram.privacy = True
    return run


async def test_the_doctor_offers_it_and_it_says_what_remains(run, telegram):
    assert f"sumhill {COMMAND}" in (await run("doctor"))[1] and telegram.privacy
    code, said = await run()
    assert (code, telegram.privacy) == (0, False)
    assert "now off for @SumBot" in said and "add it again" in said
    assert "already off" in (await run())[1]


async def test_an_older_server_leaves_it_to_botfather(run, telegram):
    telegram.version = (10, 4)
    code, said = await run()
    assert code == NEEDS_MENDING and "still on" in said and "/setprivacy" in said


async def test_an_answer_that_is_lost_is_not_called_a_success_or_a_refusal(run, telegram):
    telegram.faults.drop_answer(methods=("setMySettings",))
    code, said = await run()
    assert code == NEEDS_MENDING and "may still be on" in said


@pytest.mark.parametrize("token", ["", "1:wrong"])
async def test_it_needs_a_token(run, token):
    code, said = await run(TELEGRAM_TOKEN=token)
    assert code == NEEDS_MENDING and "TELEGRAM_TOKEN" in said
