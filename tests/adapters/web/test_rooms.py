"""Rooms and screens, through the page's own protocol."""

import asyncio
import json
import re
from base64 import b64decode, b64encode
from pathlib import Path

import pytest

from adapters.web import page
from adapters.web.frames import page_words
from adapters.web.menu import menu
from adapters.web.outlet import WebOutlet
from bot.browser.access import DAY, ROOM_DAYS
from bot.browser.names import generated_name
from bot.commands.catalogue import MENU
from bot.messages.words import languages, words_for
from bot.ports import Address, StoreDown
from tests.adapters.web.device import labels, said, text_of
from tests.support.player import next_move

STATIC = Path(page.__file__).with_name("static")


@pytest.fixture
async def pair(maker, device):
    """Two devices in a game of PLYT: the one who is to roll, and the other."""
    await maker.do("open", game="plyt")
    friend = await device(maker.path)
    await friend.call("join")
    await maker.call("begin")
    for each in maker, friend:
        await each.hears("turn to roll")
    return (maker, friend) if maker.table["mine"] else (friend, maker)


async def screen_of(asker, device):
    link = re.search(r"/screen/\w+", said(await asker.call("screen"), "sheet"))[0]
    return await device(link)


async def test_asking_for_the_computer_again_seats_no_second_one(maker):
    for _ in range(2):
        assert not said(await maker.do("open", game="colonyz", computer=True), "sheet")
    await maker.open(maker.path)
    assert maker.story.count("Computer") == 1


async def test_only_the_player_gets_the_moves_and_nobody_else_can_use_them(pair):
    player, other = pair
    assert (labels(other.table), other.table["mine"]) == ([], False)
    assert "Not yet" in said(await other.press("Roll", player.table), "notice")
    await player.press("Roll")
    await other.hears("= ?")
    await player.hears("= ?")
    assert other.table["box"] is None
    box, answer = player.table["box"], next_move(player.story).text
    forged = {"data": box["data"], "text": answer, "user": player.name, "sender": player.name}
    assert "Not yet" in said(await other.do("press", **forged), "notice")
    await player.do("press", data=box["data"], text=answer)
    await other.hears("✅")


async def test_a_reply_goes_only_to_the_page_that_asked(pair):
    player, other = pair
    await player.press("Roll")
    await player.hears("= ?")
    assert said(await player.press("Hint"), "tip")
    assert said(await player.call("help"), "sheet")
    await other.call("board")
    assert {frame["is"] for frame in other.frames}.isdisjoint({"tip", "sheet"})


async def test_a_reload_and_a_restart_keep_the_seat_and_the_question(site, pair):
    player, _ = pair
    await player.press("Roll")
    await player.hears("= ?")
    name, move = player.name, next_move(player.story)
    await site.wait(10)
    await player.open(player.path)
    assert (player.name, next_move(player.story), player.table["seconds"]) == (name, move, 20)
    await site.start()
    await site.bot.settled()
    await player.open(player.path)
    assert (player.name, next_move(player.story), player.table["seconds"]) == (name, move, 30)
    await player.do("press", data=player.table["box"]["data"], text=move.text)
    await player.hears("✅")


async def test_after_a_start_a_question_waits_for_its_page():
    outlet, room = WebOutlet(), Address("web", "room-1")
    ready = asyncio.create_task(outlet.ready(room))
    for community in "room-2", "room-1":
        await asyncio.sleep(0)
        assert not ready.done()
        back = page.Page("device", None, "", outlet.moved)
        outlet.add(community, back)
        back.go(Address("web", community))
        await asyncio.sleep(0)
    assert ready.done()


async def test_a_lobbys_last_word_does_not_hide_the_game(site, pair):
    await site.bot.settled()
    for each in pair:
        await each.call("help")
        assert "turn to roll" in each.story


async def test_a_lobby_closed_after_a_restart_loses_its_buttons(site, maker):
    await maker.do("open", game="plyt")
    await site.start()
    await maker.open(maker.path)
    await maker.call("stop")
    await maker.hears("has closed")
    assert labels(maker.table) == []


async def test_a_new_link_sends_others_out_and_keeps_their_seats(site, maker, pair, device):
    [friend] = set(pair) - {maker}
    old, name = maker.path, friend.name
    assert "Only whoever made" in said(await friend.do("new-link"), "notice")
    await maker.do("new-link")
    await friend.gets("gone")
    assert await friend.is_closed()
    assert (await friend.get(old)).status == 404
    assert "gone" in (await device(old)).last
    await friend.open(maker.last["hello"]["path"])
    assert friend.name == name
    assert "already have a seat" in said(await friend.call("join"), "notice")


async def test_a_link_lasts_while_its_maker_uses_it(site, maker):
    for days, status in (ROOM_DAYS - 1, 200), (ROOM_DAYS - 1, 200), (ROOM_DAYS + 1, 404):
        await site.wait(days * DAY)
        assert (await maker.get(maker.path)).status == status
        await maker.open(maker.path)


async def test_a_link_can_be_typed_or_pasted_on_the_front_page(maker, device):
    code, other = maker.path.rpartition("/")[2], await device()
    for typed in code.upper().replace("-", " "), f"https://maths.test{maker.path}/":
        assert await other.enter("code", typed) == {"path": maker.path}
    assert "No room" in (await other.enter("code", "a" * 16))["refusal"]
    assert "class's link first" in (await other.enter("code", "123 456"))["refusal"]


async def test_the_maker_is_the_only_admin(maker, device):
    friend = await device(maker.path)
    await friend.do("open", game="plyt")
    third = await device(maker.path)
    assert "Only" in said(await third.call("stop"), "notice")
    assert "closed" in said(await maker.call("stop"), "notice")


async def test_a_screen_follows_the_game_cannot_act_and_can_be_stopped(site, pair, device):
    player, _ = pair
    screen, meddler = await screen_of(player, device), await screen_of(player, device)
    assert screen.last["screen"]["message"]["buttons"] == []
    await meddler.socket.send_json({"do": "call", "name": "roll"})
    assert await meddler.is_closed()
    assert "gone" in (await device(screen.path.replace("screen", "room"))).last
    assert not said(await player.press("Roll"), "notice")
    await screen.until(lambda: "= ?" in text_of(screen.last["screen"]["message"]))
    await player.call("screen", links="off")
    gone = asyncio.create_task(screen.gets("gone"))
    while not gone.done():  # the screen may not have set its alarm yet
        await site.wait(2)
        await asyncio.wait([gone], timeout=0.05)
    await gone
    assert (await screen.get(screen.path)).status == 404


async def test_files_come_down_and_go_back_up(maker):
    await maker.do("open", game="plyt")
    await maker.call("roster")
    await maker.press("Spreadsheet", maker.last["sheet"]["message"])
    sheet = maker.last["sheet"]
    roster = b64decode(sheet["message"]["file"]["content"])
    assert (sheet["upload"], maker.name.encode() in roster) == ("roster", True)
    for content, answer in (roster, "change"), (b"x" * 200_001, "over 200 kB"):
        file = {"name": "roster.csv", "content": b64encode(content).decode()}
        frames = await maker.do("call", name="roster", file=file)
        assert re.search(answer, said(frames, "sheet") + said(frames, "notice"))


async def test_with_the_database_down_a_move_is_refused_and_the_page_stays(site, pair, monkeypatch):
    async def down(*_):
        raise StoreDown

    player, _ = pair
    with monkeypatch.context() as patch:
        for method in "redeem", "commit":
            patch.setattr(site.store, method, down)
        assert "couldn't save" in said(await player.press("Roll"), "notice")
        assert (await player.get(player.path)).status == 200
    await player.call("roll")
    await player.hears("= ?")


async def test_a_room_speaks_its_makers_language_until_another_is_chosen(device):
    maker = await device(**{"Accept-Language": "cy-GB,de-AT;q=0.9,en;q=0.8"})
    await maker.open((await maker.enter("room"))["path"])
    await maker.do("open", game="plyt")
    friend = await device(maker.path, **{"Accept-Language": "en"})
    assert friend.last["hello"]["words"]["menu"] == words_for("de").text("web-page-menu")
    await maker.call("language", language="es")
    await friend.hears(words_for("es").text("game-plyt.lobby"))
    assert friend.last["hello"]["words"]["language"] == "es"


@pytest.mark.parametrize("language", languages())
def test_names_are_steady_and_never_shared(language):
    words, taken = words_for(language), []
    for account in range(130):
        taken.append(generated_name(words, str(account), taken))
    assert len(set(taken)) == 130
    assert all(name and not name[-1].isdigit() for name in taken[:60])
    assert generated_name(words, "0", ()) == taken[0]


def test_the_menu_has_every_command_once():
    sections = menu(words_for(), admin=True, in_class=True)
    listed = [command["name"] for section in sections for command in section["commands"]]
    assert sorted([*listed, "claim", "classes", "teachers"]) == sorted(
        command.name for command in MENU
    )
    friends, pupils = (json.dumps(menu(words_for(), admin=False, in_class=c)) for c in (0, 1))
    assert '"report"' not in friends + pupils
    assert ('"pause"' in friends, '"pause"' in pupils, '"hint"' in pupils) == (True, False, True)


async def test_a_lobby_offers_join_only_to_those_without_a_seat(maker, device):
    await maker.do("open", game="plyt", computer=True)
    await maker.hears("Computer")
    friend = await device(maker.path)
    buttons = [button for row in friend.table["buttons"] for button in row]
    assert [each["label"] for each in buttons if each["style"] == "primary"] == ["🙋 Join"]
    assert "Leave" not in labels(friend.table)
    await friend.press("Join")
    await friend.hears(friend.name)
    for each in maker, friend:
        assert {"🙋 Join", "Leave"} & set(labels(each.table)) == {"Leave"}


def test_the_scripts_use_only_words_that_exist_and_make_no_markup():
    scripts = "\n".join(path.read_text() for path in STATIC.glob("*.js"))
    used = {dot or key for dot, key in re.findall(r'\bwords(?:\.(\w+)|\["([\w-]+)"\])', scripts)}
    assert len(used) > 50
    assert used <= set(page_words(words_for()))
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", scripts)
