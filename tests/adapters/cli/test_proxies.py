"""HTTPS_PROXY and its kin. Every address here, the platforms' too, is on loopback."""

import asyncio
import os
from base64 import b64encode
from unittest import mock

import pytest

from adapters.cli import proxies
from adapters.cli.logs import redact
from adapters.cli.settings import load
from adapters.proxy import proxy_for
from bot.ports import CannotStart
from tests.support.program import nowhere

SITE = "https://127.0.0.1:1"


@pytest.fixture(autouse=True)
def environment(folder):
    with mock.patch.dict(os.environ):
        yield


@pytest.mark.parametrize(
    "text", ["http://127.0.0.1:3128", "127.0.0.1:3128", '"127.0.0.1:3128" # the school\'s']
)
@pytest.mark.parametrize("source", ["HTTPS_PROXY", "https_proxy", ".env"])
def test_a_proxy_is_read_like_any_other_setting(folder, source, text):
    if source == ".env":
        (folder / ".env").write_text(f"HTTPS_PROXY={text}")
    else:
        os.environ[source] = text
    load()
    assert proxy_for(SITE).url == proxy_for("wss://127.0.0.1:1").url == "http://127.0.0.1:3128"
    assert proxy_for("http://127.0.0.1:1") is None


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("socks5://me:hunter2@127.0.0.1:1080", "is a SOCKS proxy"),
        ("ftp://127.0.0.1:21", "is not an HTTP proxy's address"),
        ("http://127.0.0.1:port", "is not an HTTP proxy's address"),
        ("http://127.0.0.1/proxy.pac", "is not an HTTP proxy's address"),
        ("http://me:12/hunter2@127.0.0.1:3128", "%2F"),
        ("me:hunter2#@127.0.0.1:3128", "%23"),
    ],
)
def test_one_that_cannot_be_used_is_named_unless_it_is_bypassed(text, fault):
    os.environ["HTTPS_PROXY"] = text
    with pytest.raises(CannotStart, match=f"^The proxy in HTTPS_PROXY .*{fault}") as refusal:
        proxy_for(SITE)
    assert "hunter2" not in str(refusal.value)
    os.environ["NO_PROXY"] = "localhost, 127.0.0.1"
    assert proxy_for(SITE) is None


def test_one_whose_name_begins_with_socks_is_no_socks_proxy():
    os.environ["HTTPS_PROXY"] = "socks.localhost:3128"
    assert str(proxy_for(SITE)) == "the proxy in HTTPS_PROXY (socks.localhost:3128)"


@pytest.mark.parametrize("text", ["http://me:hunter2@127.0.0.1:3128", "me:hunter2@127.0.0.1:3128"])
def test_its_password_is_kept_from_the_log(text):
    os.environ["HTTPS_PROXY"] = text
    assert "hunter2" not in redact(text, load().secrets()) + repr(proxy_for(SITE))


def test_all_proxy_is_named_as_unread():
    os.environ["ALL_PROXY"] = "socks5://127.0.0.1:1080"
    assert load().env_file.notes == ["ALL_PROXY is ignored. To use an HTTP proxy, set HTTPS_PROXY."]


@pytest.mark.parametrize(
    ("site", "reply", "ok", "said"),
    [
        (SITE, b"HTTP/1.1 407 Who?", False, "wants a user and password"),
        (SITE, b"HTTP/1.1 403 Blocked", False, "answers 403"),
        (SITE, b"\x05\xff", False, "does not answer as an HTTP proxy"),
        ("http://127.0.0.1:1", b"HTTP/1.1 407 Who?", False, "wants a user and password"),
        ("http://127.0.0.1:1", b"HTTP/1.1 404 Not Found", True, "is reached through"),
    ],
)
async def test_the_doctor_says_what_the_proxy_answers(site, reply, ok, said):
    heard = []

    async def answer(reader, writer):
        heard.append(await reader.readuntil(b"\r\n\r\n"))
        writer.write(reply + b"\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        proxy = f"me:hunter2%23@127.0.0.1:{server.sockets[0].getsockname()[1]}"
        os.environ.update(HTTPS_PROXY=proxy, HTTP_PROXY=proxy)
        os.environ.update(TELEGRAM_TOKEN="1:x", TELEGRAM_API_URL=site)
        [finding] = await proxies.examine(*load().platforms)
    assert (finding.ok, said in finding.text, "hunter2" in finding.text) == (ok, True, False)
    assert b64encode(b"me:hunter2#") in heard[0]


@pytest.mark.parametrize("token", ["TELEGRAM_TOKEN", "DISCORD_TOKEN"])
@pytest.mark.parametrize(
    ("scheme", "fault"), [("http", "takes no connection"), ("socks5", "SOCKS")]
)
def test_the_doctor_blames_the_proxy_and_not_the_network(sumhill, token, scheme, fault):
    result = sumhill("doctor", HTTP_PROXY=f"{scheme}://me:hunter2@{nowhere()}", **{token: "1:x"})
    [line] = [line for line in result.output.splitlines() if line.startswith("MEND")]
    assert "proxy in HTTP_PROXY" in line
    assert fault in line
    assert "hunter2" not in result.output
