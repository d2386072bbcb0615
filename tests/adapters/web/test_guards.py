"""Origin, Host, the security policy and the bounds, against our own server on loopback."""

import re
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from adapters.web import config, files, guards
from adapters.web.actions import LARGEST_MESSAGE
from adapters.web.config import Config, PortBusy
from adapters.web.page import MOST_WAITING, Page
from tests.adapters.web.device import said
from tests.support.program import nowhere

PUBLIC = "https://maths.test"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8113", 200),
        ("192.168.1.20:8113", 200),
        ("[::1]:8113", 200),
        ("elsewhere.test", 421),
        ("localhost.elsewhere.test", 421),
        ("elsewhere.test@localhost", 421),
        ("[nonsense", 421),
    ],
)
async def test_only_our_own_names_are_served(device, host, status):
    visitor = await device(Host=host)  # only a header: the request still goes to our server
    for path in "/", "/static/main.js":
        assert (await visitor.get(path)).status == status


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", ""])
async def test_another_sites_page_cannot_act(maker, origin):
    headers = {"Origin": origin}
    async with maker.session.post("/enter", json={"do": "class"}, headers=headers) as response:
        assert response.status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await maker.session.ws_connect(f"/live{maker.path}", headers=headers)


async def test_every_document_has_the_policy_and_the_cookie_is_hidden_from_scripts(maker):
    for path in "/", maker.path, "/static/icon.svg", "/static/page.html", "/no/such/page":
        headers = (await maker.get(path)).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert headers["Referrer-Policy"] == "same-origin"
    assert (await maker.get("/static/room.js")).headers["X-Content-Type-Options"] == "nosniff"
    cookie = (await maker.get("/")).cookies["sumhill"]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")


async def test_only_the_pages_own_files_are_served_and_they_are_cached(maker):
    for name in "page.html", "..%2Fserver.py", "server.py":
        assert (await maker.get(f"/static/{name}")).status == 404
    tag = (await maker.get("/static/nunito.ttf")).headers["ETag"]
    assert (await maker.get("/static/nunito.ttf", headers={"If-None-Match": tag})).status == 304
    script = re.search(r"/static/\w+/main.js", await (await maker.get("/")).text())[0]
    assert "immutable" in (await maker.get(script)).headers["Cache-Control"]
    assert (await maker.get("/static/earlier/main.js")).headers["Cache-Control"] == "no-cache"


async def test_behind_a_proxy_links_cookies_and_addresses_are_the_public_ones(site, device):
    await site.start(PUBLIC)
    cookie = (await (await device(Host="maths.test")).get("/")).cookies["sumhill"]
    assert cookie["secure"]
    headers = {"Host": "maths.test", "Origin": PUBLIC, "Cookie": f"sumhill={cookie.value}"}
    visitor = await device(**headers)
    await visitor.open((await visitor.enter("room"))["path"])
    assert visitor.last["hello"]["link"]["url"] == PUBLIC + visitor.path
    plain = {"Origin": "http://maths.test"}
    async with visitor.session.post("/enter", json={"do": "room"}, headers=plain) as response:
        assert response.status == 403


@pytest.mark.parametrize(("public", "neighbour_is_served"), [(None, False), (PUBLIC, True)])
async def test_rooms_are_rationed_by_an_address_that_only_a_proxy_can_vouch_for(
    site, device, public, neighbour_is_served
):
    await site.start(public)
    busy, neighbour = [
        await device(Origin=public or site.url, Cookie=f"sumhill={'a' * 48}", **forwarded)
        for forwarded in ({"X-Forwarded-For": f"10.0.0.9, 10.0.0.{n}"} for n in (1, 2))
    ]
    answers = [await busy.enter("room") for _ in range(121)]
    assert ["path" in answer for answer in answers] == [True] * 120 + [False]
    assert "too busy" in answers[-1]["refusal"]
    assert ("path" in await neighbour.enter("room")) is neighbour_is_served
    await site.wait(30)
    assert "path" in await busy.enter("room")


async def test_requests_are_rationed(site, device):
    visitor = await device()
    statuses = [(await visitor.get("/")).status for _ in range(602)]
    assert (statuses[590], statuses[-1]) == (200, 429)
    await site.wait(1)
    assert (await visitor.get("/")).status == 200


@pytest.mark.parametrize("bound", ["MOST_PAGES", "MOST_PAGES_AT_ADDRESS", "MOST_PAGES_ON_DEVICE"])
async def test_open_pages_are_bounded(maker, monkeypatch, bound):
    async def another():
        socket = await maker.session.ws_connect(f"/live{maker.path}")
        return socket, (await socket.receive_json())["is"]

    monkeypatch.setattr(guards, bound, 2)
    (second, welcomed), (_, refused) = await another(), await another()
    assert (welcomed, refused) == ("hello", "turned-away")
    await second.close()
    await maker.call("help")  # by its answer, the server has seen the other page go
    assert (await another())[1] == "hello"


async def test_a_flood_is_slowed_and_told_so(site, maker):
    answers = [said(await maker.do("my-code"), "notice") for _ in range(42)]
    assert ("a lot at once" in answers[38], "a lot at once" in answers[-1]) == (False, True)
    await site.wait(1)
    assert said(await maker.call("help"), "sheet")


@pytest.mark.parametrize(
    "sent",
    [
        "",
        "[" * 5000,
        '{"do": "dance"}',
        '{"do": "press", "data": 7}',
        '{"do": "press", "data": "::::", "text": "\\ud800"}',
        f'{{"do": "press", "data": ":::check:", "text": "{"1" * 1001}"}}',
        '{"do": "call", "name": "roster", "file": {"name": "a", "content": "a"}}',
        '{"do": "call", "name": "\\u0000"}',
        '{"do": "open", "game": "chess"}',
    ],
    ids=range(9),
)
async def test_nonsense_is_answered_and_the_page_carries_on(maker, sent):
    await maker.socket.send_str(sent)
    await maker.gets("done")
    assert said(maker.frames, "notice")
    assert said(await maker.call("help"), "sheet")


async def test_a_message_or_a_post_that_is_too_large_is_not_read(maker):
    async with maker.session.post("/enter", data=b" " * 3000) as response:
        assert response.status == 413
    async with maker.session.post("/enter", data=b"{") as response:
        assert response.status == 400
    await maker.socket.send_str(" " * (LARGEST_MESSAGE + 1))
    assert await maker.is_closed()


async def test_without_its_cookie_a_page_is_told_why(maker):
    maker.session.cookie_jar.clear()
    socket = await maker.session.ws_connect(f"/live{maker.path}")
    assert "cookie" in said([await socket.receive_json()], "turned-away")


async def test_a_page_that_falls_behind_is_dropped_and_costs_no_more_memory():
    page, sent = Page("device", None, "", print), []
    for _ in range(3 * MOST_WAITING):
        page.tell("done")

    async def send_json(frame):
        sent.append(frame)

    await page.write(SimpleNamespace(send_json=send_json), None)
    assert len(sent) == MOST_WAITING


def test_the_usual_port_gives_way_but_a_chosen_one_does_not(monkeypatch):
    busy = int(nowhere().split(":")[1])
    monkeypatch.setattr(config, "USUAL_PORT", busy)
    with Config().listen() as listener:
        host, port = listener.getsockname()
        assert host == "127.0.0.1" and busy < port <= busy + 10
    for fixed in Config(port=busy), Config(url=PUBLIC):
        with pytest.raises(PortBusy):
            fixed.listen()


def test_links_name_the_classroom_network_and_not_a_containers(monkeypatch):
    ips = ["127.0.0.1", "169.254.3.3", "172.17.0.1", "192.168.1.20"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip, is_IPv4=True)]) for ip in ips]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert Config("0.0.0.0").address(8113) == "http://192.168.1.20:8113"
    assert Config("::1").address(8113) == "http://[::1]:8113"


async def test_a_script_is_sent_without_its_comments_and_with_its_line_numbers(maker):
    source = Path(files.__file__).with_name("static").joinpath("hexes.js").read_text("utf-8")
    sent = await (await maker.get("/static/hexes.js")).text()
    for written, line in zip(source.splitlines(), sent.splitlines(), strict=True):
        assert line == ("" if re.match(r" *(//|/\*\*|\*[ /])", written) else written)
