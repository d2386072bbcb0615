"""Lines that are slow, dead or flooded, through the protocol of a page that acknowledges."""

import asyncio
import random
from base64 import b64decode

import pytest

from adapters.web import guards, outlet, pieces, visit
from adapters.web.config import Config
from adapters.web.connection import serve
from adapters.web.outlet import WebOutlet
from bot.app import Bot
from bot.messages.structure import Picture
from bot.ports import Address, TryLater
from tests.adapters.web.device import Device, labels, said
from tests.support.chat import TINY_PNG, sketch
from tests.support.player import next_move


@pytest.fixture
async def pair(site, device):
    """The player who has just been sent a 30 s question, and the other."""
    site.waits_for_pages = True
    await site.start()
    maker = await device(acks=True)
    await maker.open((await maker.enter("room"))["path"])
    await maker.do("open", game="plyt")
    friend = await device(maker.path, acks=True)
    await friend.call("join")
    await maker.call("begin")
    for each in maker, friend:
        await each.hears("turn to roll")
    player, other = (maker, friend) if maker.table["mine"] else (friend, maker)
    await player.press("Roll")
    for each in maker, friend:
        await each.hears("= ?")
    await site.bot.settled()
    return player, other


def answer_of(player):
    return player.stamped(
        "press", data=player.table["box"]["data"], text=next_move(player.story).text
    )


def hint_of(player):
    [hint] = (button for row in player.table["buttons"] for button in row if button["hint"])
    return player.stamped("press", data=hint["data"])


async def turns_of(site, player):
    hall = await site.host.access.hall_at(player.path.rpartition("/")[2])
    [person] = (p for p in await site.store.members(hall.community) if p.name == player.name)
    return await site.store.records.recent(person.id, "plyt", 10)


async def test_the_clock_starts_when_the_players_page_has_shown_the_question(site, pair):
    player, other = pair
    await other.shows()
    await site.wait(20)
    await player.open(player.path)
    assert player.table["seconds"] == 30
    await player.shows(age=4)
    assert (await other.gets("clock"))["age"] == 4
    await player.open(player.path)
    assert (player.table["seconds"], player.table["mark"]) == (26, None)


async def test_an_answer_that_went_down_a_dead_line_is_waited_for_and_counts_once(site, pair):
    player, other = pair
    await player.shows()
    await site.wait(29)
    player.kept = [answer_of(player)]
    await site.clock.advance(10)  # it answers no ping meanwhile
    await player.open(player.path)
    await player.until(lambda: {"done", "ping"} <= player.last.keys())
    await other.hears("✅")
    for again in site.bot.settled, site.start:
        await again()
        player.frames.clear()
        await player.open(player.path)
        await player.gets("done")
        assert not said(player.frames, "notice")
    assert [turn.right for turn in await turns_of(site, player)] == [True]


async def test_pulling_the_plug_gives_no_more_time(site, pair):
    player, other = pair
    shown = {"do": "shown", "mark": player.table["mark"], "at": player.now(), "age": 40}
    await site.clock.advance(40)
    player.kept = [shown, answer_of(player)]
    await player.open(player.path)
    await other.hears("turn to roll")
    assert [turn.right for turn in await turns_of(site, player)] == [False]


@pytest.mark.parametrize("line_works", [True, False])
async def test_silence_is_a_miss_only_on_a_line_that_works(site, pair, monkeypatch, line_works):
    player, other = pair
    await player.shows()
    if not line_works:
        monkeypatch.setattr(outlet, "PATIENCE", 0)
    await site.clock.advance(33)
    await (player if line_works else other).hears("turn to roll")
    assert len(await turns_of(site, player)) == line_works


async def test_a_page_that_never_says_shown_holds_up_nobody_for_long(site, pair):
    player, other = pair
    await site.clock.advance(31)
    await player.hears("turn to roll")
    await other.until(lambda: other.table["mine"])
    assert await turns_of(site, player) == []


async def test_nobodys_time_runs_out_because_the_server_is_closing():
    web = WebOutlet()
    waiting = asyncio.create_task(web.caught_up(Address("web", "room"), ["someone"]))
    await asyncio.sleep(0)
    web.close()
    with pytest.raises(TryLater):
        await waiting


async def test_a_page_of_the_first_release_has_shown_whatever_it_was_sent(site, pair):
    player, _ = pair
    old = Device(site.url)
    await old.session.close()
    old.session = player.session
    await old.open(player.path)
    assert "mark" not in old.table
    await site.wait(10)
    assert (await old.open(old.path)).table["seconds"] == 20


async def test_a_repeat_gets_the_reply_that_was_lost_and_does_nothing_more(site, device):
    teacher = await device(acks=True)
    await teacher.open((await teacher.enter("class"))["path"])
    adding = teacher.stamped("add", names=["Ada"])
    await teacher.socket.send_json(adding)
    await teacher.open(teacher.path)
    await teacher.send(adding)
    [ada] = (await teacher.gets("pupils"))["pupils"]
    await teacher.do("rename", about=ada["id"], names=["Eve"])
    assert [each["name"] for each in teacher.last["pupils"]["pupils"]] == ["Eve"]


@pytest.mark.parametrize(
    "sent",
    [
        '{"do": "shown", "mark": "1.1", "at": NaN, "age": 0}',
        '{"do": "shown", "mark": "1.1", "at": 1, "age": -1}',
        '{"do": "call", "name": "answer", "values": {"number": "1"}, "id": "a", "at": Infinity}',
        '{"do": "dance", "id": "a"}',
    ],
    ids=range(4),
)
async def test_nonsense_is_answered_and_costs_no_turn(pair, sent):
    player, _ = pair
    await player.socket.send_str(sent)
    await player.gets("done")
    assert "couldn't read" in said(player.frames, "notice")
    assert "= ?" in (await player.open(player.path)).story


async def test_a_flood_is_slowed_and_the_move_behind_it_counts(site, pair):
    player, other = pair
    await player.shows()
    sent = [*(hint_of(player) for _ in range(45)), answer_of(player)]
    for action in sent:
        await player.socket.send_json(action)
    await player.until(lambda: player.last.get("done", {}).get("id") == sent[30]["id"])
    await other.call("help")
    assert await turns_of(site, player) == []
    while not await turns_of(site, player):
        await site.clock.advance(0.2)
    await other.hears("✅")
    await player.until(lambda: player.last["done"]["id"] == sent[-1]["id"])
    assert "a lot at once" not in said(player.frames, "notice")


async def test_a_move_from_a_page_of_the_first_release_is_never_rationed_away(site, maker):
    await maker.do("open", game="plyt")
    await maker.call("guest")
    await maker.call("begin")
    while "a lot at once" not in said(await maker.do("my-code"), "notice"):
        pass
    rolling = asyncio.create_task(maker.call("roll"))
    await maker.get("/")  # by now it is waiting
    await site.wait(1)
    assert not said(await rolling, "notice")
    await maker.hears("= ?")


async def test_words_go_ahead_of_pictures_and_a_new_board_replaces_what_is_left(site, device):
    drawn = []

    def paint(view, words):
        drawn.append(TINY_PNG + random.Random(len(drawn)).randbytes(170_000))
        return Picture(drawn[-1], "A board")

    site.painter = paint
    await site.start()
    player = await device(acks=True)
    await player.open((await player.enter("room"))["path"])
    await player.do("open", game="plyt")
    await player.call("guest")
    await player.call("begin")
    await player.hears("turn to roll")
    await player.socket.send_json(player.stamped("call", name="roll"))
    before = []
    while (frame := await player.socket.receive_json())["is"] != "table":  # and no ping is answered
        before.append(frame)
    assert len(str(before)) < 3 * pieces.SMALLEST
    for each in *before, frame:
        await player.take(each)
    await player.until(lambda: player.last["picture"]["last"])
    came = [each for each in player.frames if each["is"] == "picture"]
    newest = [each["png"] for each in came if each["id"] == player.table["picture"]["id"]]
    assert b64decode("".join(newest)) == drawn[-1]
    assert len(came) == len(newest) + 1


async def test_a_page_is_told_when_the_database_has_gone(site):
    url = asyncio.Future()
    bot = Bot(site.store, sketch, site.clock)
    serving = asyncio.create_task(serve(bot, Config(port=0), asyncio.Event(), url.set_result))
    player = Device(await url)
    async with player.session:
        await player.open((await player.enter("room"))["path"])
        serving.cancel()  # as the supervisor does when the lock is lost
        assert "can't reach its database" in said([await player.gets("turned-away")], "turned-away")
    await asyncio.wait([serving])
    await bot.close()


@pytest.mark.parametrize("command", ["language", "forget"])
async def test_a_pupils_tap_that_changes_nothing_looks_at_no_other_page(
    site, teacher, device, monkeypatch, command
):
    pupils = [await device(teacher.path) for _ in range(3)]
    for pupil in pupils:
        await pupil.do("sign-up")
    devices, visitor = set(), site.bot.access.visitor

    async def noting(link, device, *rest):
        devices.add(device)
        return await visitor(link, device, *rest)

    monkeypatch.setattr(site.bot.access, "visitor", noting)
    assert said(await pupils[0].call(command), "sheet")
    assert len(devices) == 1 + (command == "forget")  # which the teacher's page must show


async def test_every_page_of_an_erased_room_is_told_that_it_was(maker, device):
    friend = await device(maker.path)
    await maker.call("forget", what="chat")
    sure = maker.last["sheet"]["message"]["buttons"][0][-1]
    assert len(labels(maker.last["sheet"]["message"])) == 2
    await maker.socket.send_json({"do": "press", "data": sure["data"]})
    for each in maker, friend:
        assert (await each.gets("gone"))["erased"]


async def test_a_teachers_chores_are_rationed(site, teacher):
    refused = ["a lot at once" in said(await teacher.do("cards"), "notice") for _ in range(21)]
    assert refused == [False] * 20 + [True]
    assert not said(await teacher.do("add", names=["Ada"]), "notice")
    await site.wait(10)
    assert not said(await teacher.do("cards"), "notice")


async def test_many_devices_at_one_address_get_only_its_share(site, maker, device, monkeypatch):
    crowd = [await device(maker.path) for _ in range(guards.AT_ONCE + 2)]
    inside, free, handle = asyncio.Queue(), asyncio.Event(), site.bot.handle

    async def slowly(incoming, responder):
        if incoming.content.name == "help":
            inside.put_nowait(incoming)
            await free.wait()
        await handle(incoming, responder)

    monkeypatch.setattr(site.bot, "handle", slowly)
    asking = asyncio.gather(*(each.call("help") for each in crowd))
    for _ in range(guards.AT_ONCE):
        await inside.get()
    assert said(await maker.call("roll"), "notice")  # a move does not wait for them
    assert inside.empty()
    free.set()
    await asking


async def test_a_proxy_that_is_set_up_wrongly_is_named_once_in_the_log(maker, caplog):
    for _ in range(2):
        async with maker.session.get(f"/live{maker.path}") as response:
            assert "WebSockets" in (await response.json())["refusal"]
        public = {"Origin": "https://maths.test"}
        async with maker.session.post("/enter", json={"do": "room"}, headers=public) as response:
            assert "WEB_URL" in (await response.json())["refusal"]
    upgrade, address = caplog.messages
    assert "Upgrade" in upgrade and "https://maths.test" in address and "WEB_URL" in address
    assert maker.path.rpartition("/")[2] not in caplog.text


@pytest.mark.slow
async def test_stopping_outwaits_a_busy_page_on_a_dead_line(site, maker, monkeypatch):
    """If the two waits end together, aiohttp may log an error."""
    stopping, waits, connect = asyncio.Event(), [], visit.connect

    async def busy(site, _, request):
        response = await connect(site, lambda *_: stopping.wait(), request)
        waits.append(request.protocol._handler_waiter)  # None once it has run out
        return response

    monkeypatch.setattr(visit, "connect", busy)
    await site.start()
    monkeypatch.setattr(site.host.outlet, "close", stopping.set)
    async with maker.session.ws_connect(f"/live{maker.path}"):
        await site.close()
    [wait] = waits
    assert wait and not wait.cancelled()
