import asyncio
import base64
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


@pytest.mark.parametrize("scheme", ["http://", ""])
async def test_https_goes_through_the_proxy_and_its_refusal_is_named(harness, monkeypatch, scheme):
    async def refuse(reader, writer):
        asked.append((await reader.readuntil(b"\r\n\r\n")).decode())
        writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    asked, host = [], harness.config.api_url.removeprefix("http://")
    async with await asyncio.start_server(refuse, "127.0.0.1") as proxy:
        port = proxy.sockets[0].getsockname()[1]
        monkeypatch.setenv("https_proxy", f"{scheme}me:se%2Fcret@127.0.0.1:{port}")
        monkeypatch.setenv("no_proxy", "")
        [finding] = await examine(replace(harness.config, api_url=f"https://{host}"))
    assert asked[0].startswith(f"CONNECT {host} ")
    assert base64.b64encode(b"me:se/cret").decode() in asked[0]
    assert "HTTPS_PROXY" in finding.text and "407" in finding.text
    assert "cret" not in finding.text


async def test_a_proxy_that_cannot_be_used_is_named(harness, telegram, monkeypatch):
    monkeypatch.setenv("http_proxy", telegram.url.replace("http://", "socks5://"))
    monkeypatch.setenv("no_proxy", "")
    [finding] = await examine(harness.config)
    assert "HTTP_PROXY is a SOCKS proxy" in finding.text
    assert not telegram.calls
