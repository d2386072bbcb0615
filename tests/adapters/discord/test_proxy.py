"""A network that reaches Discord only through a proxy."""

import asyncio
import base64
import socket
from contextlib import suppress
from dataclasses import replace

import pytest

from adapters.discord.doctor import examine
from bot.ports import Called
from tests.adapters.discord.rig import RecordingInlet, config_for, eventually, logged, serving


@pytest.fixture
def nowhere(monkeypatch):
    """An address on loopback that refuses every connection."""
    monkeypatch.setenv("no_proxy", "")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{closed.getsockname()[1]}"


@pytest.fixture
async def refusing_proxy(monkeypatch, nowhere):
    """HTTPS_PROXY, with a password that is wrong. Holds the requests that it has had."""
    requests = []

    async def refuse(reader, writer):
        with suppress(asyncio.IncompleteReadError):  # a retry, cut short as the test ends
            requests.append((await reader.readuntil(b"\r\n\r\n")).decode())
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        monkeypatch.setenv("https_proxy", f"http://school:s3cret@127.0.0.1:{port}")
        yield requests


async def test_everything_goes_through_it(discord, channel, ann, nowhere, monkeypatch):
    """The loopback server takes a proxy's requests too, whichever host they name."""
    monkeypatch.setenv("http_proxy", discord.url)
    far = {"api_url": f"http://{nowhere}/api/v10", "gateway_url": f"ws://{nowhere}/gateway"}
    assert all(finding.ok for finding in await examine(config_for(discord, **far)))
    inlet = RecordingInlet()
    async with serving(inlet, discord, **far):
        await inlet.called("connected")
        upload = discord.upload("class.csv", b"Ann")
        upload = replace(upload, url=upload.url.replace(discord.url, f"http://{nowhere}"))
        await ann.command(channel, "roster", file=upload).settled()
        assert (await inlet.next()).content.file.content == b"Ann"


@pytest.mark.parametrize("exempt", ["api_url", "gateway_url"])
async def test_no_proxy_applies_to_each_host(discord, channel, ann, nowhere, monkeypatch, exempt):
    monkeypatch.setenv("http_proxy", discord.url)
    monkeypatch.setenv("no_proxy", discord.url.removeprefix("http://"))
    far = {"api_url": f"http://{nowhere}/api/v10", "gateway_url": f"ws://{nowhere}/gateway"}
    del far[exempt]
    async with serving(inlet := RecordingInlet(), discord, **far):
        await inlet.called("connected")
        await ann.command(channel, "roll").settled()
        assert (await inlet.next()).content == Called("roll")


async def test_an_exempt_host_never_meets_it(discord, nowhere, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://{nowhere}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    async with serving(inlet := RecordingInlet(), discord):
        await inlet.called("connected")


@pytest.mark.parametrize(("which", "scheme"), [("api_url", "https"), ("gateway_url", "wss")])
async def test_one_that_refuses_is_named(discord, nowhere, refusing_proxy, caplog, which, scheme):
    async with serving(RecordingInlet(), discord, **{which: f"{scheme}://{nowhere}"}):
        [line] = await eventually(lambda: logged(caplog, "cannot be reached"))
    assert refusing_proxy[0].startswith(f"CONNECT {nowhere} ")
    assert base64.b64encode(b"school:s3cret").decode() in refusing_proxy[0]
    assert "the proxy answered HTTP 407" in line
    assert "s3cret" not in caplog.text


async def test_the_doctor_names_it(discord, nowhere, refusing_proxy, monkeypatch):
    config = config_for(discord, api_url=f"https://{nowhere}/api/v10")
    [refused] = await examine(config)
    assert "407" in refused.text and "HTTPS_PROXY" in refused.text and "s3cret" not in refused.text
    monkeypatch.setenv("https_proxy", f"socks5://{nowhere}")
    [unusable] = await examine(config)
    assert "SOCKS" in unusable.text
