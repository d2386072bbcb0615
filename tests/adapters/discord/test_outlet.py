"""Announcements and panels: how they look, and what becomes of each error."""

import asyncio

import aiohttp
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from adapters.discord import application
from adapters.discord.markup import markdown
from bot.messages.structure import (
    Box,
    Button,
    CommandName,
    Maths,
    Mention,
    Message,
    Picture,
    Strong,
    Style,
    Text,
)
from bot.ports import MessageGone, NotAllowed, PlaceGone, TryLater
from bot.rate_limits import Pace
from tests.adapters.discord.rig import RecordingInlet, address, logged, saying, serving
from tests.support.discord_server.display import displayed

HILL = Picture(b"the bytes of a hill", "A hill")
ROLL = Button("Roll", "roll", "/roll", Style.PRIMARY)

PIECES = [*"\\*_~|`<>[]():#-@.! a1", "<@1>", "<t:5:R>", ":smile:", "https://a", "1. ", "](a)"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)
spans = st.builds(lambda kind, text: kind(text), st.sampled_from([Text, Strong, Maths]), texts)


@pytest.fixture
def send(inlet, channel):
    async def send(message, key="key", to=channel):
        receipt = await inlet.outlet.send(address(to), message, key)
        return to.messages[int(receipt.message_id)]

    return send


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.lists(spans, min_size=1, max_size=3).map(tuple), min_size=1, max_size=2))
@example([(Maths("2*3*2=12"),), (Text("2**3**2"),), (Strong("_x_*"), Strong("Mum <3"))])
@example([(Text("# a"),), (Text("- a"),), (Text("> a"),), (Text("1. a"),), (Text("-# a"),)])
def test_everything_shows_as_typed(lines):
    assert displayed(markdown(lines, {}), str) == Message(tuple(lines)).text


def test_the_display_would_notice_a_missing_escape():
    assert displayed("# 3*4*5 _x_ ||s|| <t:1:R> https://a", str) == "345 x s □ □"


def test_the_documented_spellings_are_whole_in_the_raw_text():
    lines = ((Text("Flipped: "), Maths("3 5 7 ★")), (Maths("7 × 3 = ?"),))
    assert markdown(lines, {}) == "Flipped: 3 5 7 ★\n**7 × 3 = ?**"


async def test_an_announcement_has_its_picture_buttons_and_one_ping(discord, send, ann, bob, clock):
    others = Text(f"@everyone {bob.mention} <@&1> ")
    line = (others, Mention("Ann", str(ann.id)), Text(" "), CommandName("/roll"))
    rows = tuple(tuple(Button(f"{r}{c}", f"{r}{c}", "") for c in range(5)) for r in range(5))
    post = await send(Message((line,), rows, HILL))
    assert post.text == f"@everyone {bob.mention} <@&1> @Ann /roll"
    assert post.content.endswith(f"</roll:{discord.commands['roll']['id']}>")
    assert post.pings == {ann.id}
    assert (post.picture.data, post.picture.alt) == (HILL.png, HILL.alt)
    assert [len(row["components"]) for row in post.components] == [5] * 5


async def test_a_receipt_is_stamped_by_discord(inlet, channel, clock):
    receipt = await inlet.outlet.send(address(channel), saying("Go"), "key")
    assert receipt.stamp == clock.now()


async def test_a_long_message_gives_up_tappable_commands_and_then_its_start(send):
    commands = Message(((CommandName("/roll"), Text(" rolls")),) * 140)
    assert (await send(commands, "a")).text == commands.text
    stars = Message(((Text("*" * 30),),) * 50 + ((Text("Your turn"),),))
    assert (await send(stars, "b")).text.endswith(f"\n{'*' * 30}\nYour turn")


@pytest.mark.parametrize("discord", [{"content_intent": False}], indirect=True)
async def test_a_question_says_how_to_answer_where_typing_is_not_heard(discord, channel, ann):
    inlet = RecordingInlet()
    question = saying("7 × 3 = ?", box=Box("Answer", "Answer", "21", "answer"))
    async with serving(inlet, discord):
        await inlet.called("connected")
        for place in (channel, ann.private_chat):
            await inlet.outlet.send(address(place), question, "key")
    assert "reply to this message" in channel.posts[0].text
    assert list(channel.posts[0].buttons.values()) == ["answer"]
    assert ann.private_chat.posts[0].text == "7 × 3 = ?"


async def test_a_message_whose_receipt_was_lost_arrives_once(discord, send, channel):
    discord.faults.drop(after=True)
    with pytest.raises(TryLater):
        await send(saying("Go", picture=HILL))
    assert [await send(saying("Go", picture=HILL))] == channel.posts


async def test_a_request_on_a_line_that_hangs_is_given_up(discord, channel, monkeypatch):
    monkeypatch.setattr(application, "REQUEST_TIMEOUT", aiohttp.ClientTimeout(sock_read=0.5))
    async with serving(inlet := RecordingInlet(), discord):
        await inlet.called("connected")
        discord.faults.hold(after=True)
        with pytest.raises(TryLater):
            await asyncio.wait_for(inlet.outlet.send(address(channel), saying("Go"), "key"), 10)


async def test_a_repeat_of_a_deleted_message_is_posted_anew(send):
    (await send(saying("Go"))).delete()
    assert (await send(saying("Go", picture=HILL))).picture.data == HILL.png


async def test_a_short_rate_limit_is_waited_out_and_a_long_one_reported(discord, send):
    discord.faults.rate_limit(0.001)
    assert (await send(saying("Go", picture=HILL))).picture.data == HILL.png
    discord.faults.rate_limit(35)
    with pytest.raises(TryLater) as raised:
        await send(saying("Go"), "another")
    assert raised.value.seconds == 35


@pytest.mark.parametrize("discord", [{"channel_limit": (2, 0.05)}], indirect=True)
async def test_a_channels_limit_is_never_broken(discord, inlet, send, channel):
    for number in range(6):
        await inlet.outlet.ready(address(channel))
        await send(saying("Go"), str(number))
    assert (discord.requests["send", 200], discord.requests["send", 429]) == (6, 0)


async def test_the_pace_lets_so_many_through_each_second(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(round(seconds))

    monkeypatch.setattr(asyncio, "sleep", sleep)
    pace = Pace(3)
    for _ in range(8):
        await pace.turn()
    assert waits == [1, 1, 1, 2, 2]


async def test_each_error_has_its_meaning(discord, inlet, send, channel):
    panel = await send(saying("Lobby"))
    for status, code, on_send, on_edit in (
        (403, 50001, NotAllowed, NotAllowed),
        (403, 50013, NotAllowed, NotAllowed),
        (403, 160005, NotAllowed, NotAllowed),
        (400, 160006, NotAllowed, NotAllowed),
        (403, 50007, NotAllowed, NotAllowed),
        (403, 50278, NotAllowed, NotAllowed),
        (404, 10003, PlaceGone, PlaceGone),
        (404, 10004, PlaceGone, PlaceGone),
        (400, 50083, NotAllowed, MessageGone),
        (400, 30046, NotAllowed, MessageGone),
        (400, 200000, NotAllowed, MessageGone),
        (400, 50035, NotAllowed, MessageGone),
        (400, 999999, NotAllowed, MessageGone),
        (401, 0, TryLater, TryLater),
        (403, 0, TryLater, TryLater),
        (503, 0, TryLater, TryLater),
    ):
        discord.faults.fail(status, code, route=None, times=discord.faults.ALWAYS)
        with pytest.raises(on_send):
            await send(saying("Go"), "another")
        with pytest.raises(on_edit):
            await inlet.outlet.edit(address(channel), str(panel.id), saying("Go"))
        discord.faults.clear()


async def test_a_panel_is_edited_without_pinging_until_it_is_deleted(inlet, send, channel, ann):
    panel = await send(saying("Lobby", buttons=((ROLL,),)))
    seated = Message(((Mention("Ann", str(ann.id)),),))
    await inlet.outlet.edit(address(channel), str(panel.id), seated)
    assert (panel.text, panel.pings, panel.buttons) == ("@Ann", set(), {})
    panel.delete()
    with pytest.raises(MessageGone):
        await inlet.outlet.edit(address(channel), str(panel.id), seated)


@pytest.mark.parametrize(("tell", "refusals"), [(True, 0), (False, 2)])
async def test_a_forbidden_picture_is_left_out(
    discord, inlet, send, channel, ann, tell, refusals, caplog
):
    channel.deny("attach_files", tell=tell)
    ann.say(channel, "by now the change has arrived")
    await inlet.next()
    for key in "ab":
        post = await send(saying("Go", buttons=((ROLL,),), picture=HILL), key)
        assert (post.text, post.picture, list(post.buttons)) == ("Go", None, ["Roll"])
    assert discord.requests["send", 403] == refusals
    assert len(logged(caplog, "Attach Files")) == 1


async def test_a_missing_permission_is_named_once(send, channel, caplog):
    channel.deny("send_messages")
    for _ in range(2):
        with pytest.raises(NotAllowed):
            await send(saying("Go", picture=HILL))
    assert len(logged(caplog, "Send Messages")) == len(caplog.records) == 1


async def test_a_server_left_while_offline_is_gone(discord, channel):
    channel.guild.remove_bot()
    inlet = RecordingInlet()
    async with serving(inlet, discord):
        await inlet.called("connected")
        with pytest.raises(PlaceGone):
            await inlet.outlet.send(address(channel), saying("Go"), "key")
    with pytest.raises(TryLater):
        await inlet.outlet.send(address(channel), saying("after closing"), "key")


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (400, 50006), (413, 40005)])
async def test_a_malformed_message_goes_as_plain_text(discord, send, status, code, caplog):
    discord.faults.fail(status, code)
    post = await send(saying("Go", buttons=((ROLL,),), picture=HILL))
    assert (post.text, post.buttons, post.picture) == ("Go\n/roll", {}, None)
    assert logged(caplog, "report this bug")


async def test_automod_still_lets_the_question_through(discord, send, ann):
    discord.automod = ["Rude"]
    lines = ((Strong("Rude"), Text(" climbs")), (Mention("Ann", str(ann.id)), Maths("7 × 3 = ?")))
    post = await send(Message(lines, ((ROLL,),), HILL))
    assert post.text.endswith("\n@Ann 7 × 3 = ? ")
    assert (post.pings, list(post.buttons)) == ({ann.id}, ["Roll"])


@pytest.mark.parametrize(("status", "code"), [(403, 400001), (400, 20009), (422, 999999), (413, 0)])
async def test_a_picture_that_is_refused_is_left_out(discord, send, status, code, caplog):
    discord.faults.fail(status, code)
    post = await send(saying("Go", buttons=((ROLL,),), picture=HILL))
    assert (post.text, post.picture, list(post.buttons)) == ("Go", None, ["Roll"])
    [line] = caplog.messages
    assert f"HTTP {status}" in line and "without" in line
    assert bool((await send(saying("Go", picture=HILL), "next")).picture) == (code != 400001)


async def test_an_unknown_refusal_ends_in_plain_text_and_is_not_blamed_on_permissions(
    discord, send, caplog
):
    question = saying("Go", buttons=((ROLL,),), picture=HILL)
    discord.faults.fail(400, 999999, times=2)
    assert (await send(question)).text == "Go\n/roll"
    discord.faults.fail(400, 999999, times=3)
    with pytest.raises(NotAllowed):
        await send(question, "next")
    assert all("code 999999" in line and "needs" not in line for line in caplog.messages)
