from dataclasses import replace

import pytest

from adapters.telegram.doctor import examine


@pytest.mark.parametrize("privacy", [False])
async def test_all_is_well_and_nothing_is_touched(harness, telegram):
    findings = await examine(harness.config)
    assert [finding.ok for finding in findings] == [True] * 4
    assert "https://t.me/SumBot" in findings[0].text
    assert set(telegram.calls) == {"getMe", "getWebhookInfo"}


async def test_each_setting_comes_with_its_cure(harness, telegram):
    telegram.may_join_groups, telegram.webhook = False, "https://example.org/secret"
    _, groups, privacy, webhook = await examine(harness.config)
    assert (groups.ok, privacy.ok, webhook.ok) == (False, None, None)
    assert "/setjoingroups" in groups.text
    assert "/setprivacy" in privacy.text
    assert "secret" not in webhook.text


@pytest.mark.parametrize("token", ["1:wrong", "1:wrong token"])
async def test_a_bad_token(harness, token):
    [finding] = await examine(replace(harness.config, token=token))
    assert finding.ok is False
    assert "@BotFather" in finding.text
    assert token not in finding.text


async def test_telegram_being_down(harness, telegram):
    telegram.faults.error(methods=None)
    [finding] = await examine(harness.config)
    assert finding.ok is False
    assert "cannot be reached" in finding.text
