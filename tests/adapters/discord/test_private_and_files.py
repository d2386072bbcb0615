"""Confidences, files in both directions, links and roles."""

import pytest

from adapters.discord import responders
from adapters.discord.uploads import home_of_files
from bot.messages.structure import Button, File, Message, Picture, Text, Url
from bot.ports import LARGEST_UPLOAD, Called
from tests.adapters.discord.rig import address, saying
from tests.support.discord_server import DiscordServer

CSV = File("класс 4.csv", b"name,standard\r\nAnn,4\r\n")
REPORT = saying(
    "Ann finds 7 × 8 hard",
    buttons=((Button("More", "more", "/report"),),),
    picture=Picture(b"png", "A map"),
    file=CSV,
)


@pytest.fixture
def confided(inlet):
    """What each call of `confide` returned."""
    results = []

    async def script(responder):
        results.append(await responder.confide(REPORT))

    inlet.script = script
    return results


def is_the_report(post):
    parts = (post.text, post.picture.alt, File(post.file.name, post.file.data))
    return parts == (REPORT.text, "A map", CSV)


async def test_a_confidence_to_a_command_or_a_press_is_ephemeral(inlet, channel, ann, confided):
    command = ann.command(channel, "report")
    await inlet.next()
    press = ann.press(command.replies[0], "More")
    await inlet.next()
    for [reply] in (command.replies, press.replies):
        assert reply.private and is_the_report(reply) and reply.buttons
    assert (confided, channel.posts, ann.private_chat.posts) == ([True, True], [], [])


@pytest.mark.parametrize("how", ["typed", "heard too late"])
async def test_otherwise_it_goes_by_direct_message(inlet, channel, ann, clock, confided, how):
    ann.say(channel, "/report") if how == "typed" else ann.command(channel, "report")
    await clock.advance(4)
    word = await channel.next_post()
    await inlet.next()
    [direct] = ann.private_chat.posts
    assert is_the_report(direct) and not direct.buttons
    assert word.text.endswith("in a direct message.") and not (word.file or word.picture)
    assert confided == [True]


async def test_several_pages_get_one_word_in_the_channel(inlet, channel, ann):
    async def script(responder):
        for page in "123":
            await responder.confide(saying(page))

    inlet.script = script
    ann.say(channel, "/report")
    await inlet.next()
    await inlet.outlet.replies.finish(5)
    assert ([post.text for post in ann.private_chat.posts], len(channel.posts)) == (list("123"), 1)


async def test_in_a_private_chat_it_keeps_its_buttons(inlet, ann, confided):
    ann.say(ann.private_chat, "/report")
    await inlet.next()
    [post] = ann.private_chat.posts
    assert is_the_report(post) and post.buttons and confided == [True]


@pytest.mark.parametrize("why", ["no direct messages", "refused", "too slow"])
async def test_a_confidence_that_fails_says_so_and_never_goes_public(
    discord, inlet, channel, ann, confided, monkeypatch, why
):
    ann.takes_dms = why == "too slow"
    if why == "refused":
        discord.faults.fail(400, 50035, route="original")
        used = ann.command(channel, "report")
    else:
        if why == "too slow":
            monkeypatch.setattr(responders, "LONGEST_CONFIDENCE", 0.001)
            discord.faults.hold(route="dm")
        used = None
        ann.say(channel, "/report")
    await inlet.next()
    await inlet.outlet.replies.finish(5)
    assert (confided, channel.posts, ann.private_chat.posts) == ([False], [], [])
    assert not (used and used.thinking)


@pytest.mark.parametrize("tell", [True, False])
async def test_a_public_reply_has_its_file_or_says_why_not(inlet, channel, ann, tell):
    inlet.script = lambda responder: responder.reply(REPORT)
    ann.say(channel, "/roster")
    assert is_the_report(await channel.next_post())
    channel.deny("attach_files", tell=tell)
    ann.say(channel, "/roster")
    reply = await channel.next_post()
    assert reply.file is None and "Attach Files" in reply.text


@pytest.mark.parametrize("size", [0, 20, LARGEST_UPLOAD, 10 * LARGEST_UPLOAD])
async def test_a_file_comes_with_its_command(discord, inlet, channel, ann, size):
    upload = discord.upload("class.csv", b"x" * size)
    expected = Called("roster", "", File("class.csv", b"x" * min(size, LARGEST_UPLOAD + 1)))
    ann.command(channel, "roster", file=upload)
    assert (await inlet.next()).content == expected
    ann.say(channel, "/roster", file=upload)
    assert (await inlet.next()).content == expected


async def test_no_other_file_is_fetched(discord, inlet, channel, ann):
    for text in ("/roll", "my homework"):
        ann.say(channel, text, file=discord.upload("class.csv", b"x"))
        await inlet.next()
    assert not discord.requests["download", 200]


@pytest.mark.parametrize("why", ["expired", "on another server"])
async def test_a_file_that_cannot_be_had_stops_its_command(discord, inlet, channel, ann, why):
    async with DiscordServer() as other:
        upload = (discord if why == "expired" else other).upload("class.csv", b"x")
        discord.files.clear()
        reply = await ann.command(channel, "roster", file=upload).reply()
    assert reply.private and "send it again" in reply.text
    assert not other.requests
    ann.command(channel, "help")
    assert (await inlet.next()).content == Called("help")


def test_discords_own_files_are_on_its_cdn():
    assert home_of_files("https://discord.com/api/v10").host == "cdn.discordapp.com"


async def test_only_a_url_becomes_a_link_and_it_has_no_preview(inlet, channel):
    ours = "https://sums.example/screen/a_b_c"
    line = (Text("https://a.example discord.gg/abc: "), Url(ours), Text("."))
    await inlet.outlet.send(address(channel), Message((line,)), "key")
    post = await channel.next_post()
    assert (post.text, post.links) == (Message((line,)).text, {ours: False})


async def test_a_role_arrives_as_its_id_and_is_known_by_it(inlet, channel, ann, bob):
    role = channel.guild.add_role(ann)
    for user in (ann, bob):
        user.command(channel, "teachers", role=role)
        assert (await inlet.next()).content == Called("teachers", str(role))
        assert await inlet.responder.has_role(str(role)) == (user is ann)
        user.say(channel, f"/teachers <@&{role}>")
        assert (await inlet.next()).content == Called("teachers", str(role))
        assert await inlet.responder.has_role(str(role)) == (user is ann)
        assert not await inlet.responder.has_role("teachers")
    ann.say(ann.private_chat, "/class")
    await inlet.next()
    assert not await inlet.responder.has_role(str(role))


@pytest.mark.parametrize("how", ["typed", "slash"])
async def test_a_file_that_discord_refuses_is_not_blamed_on_permissions(inlet, channel, ann, how):
    inlet.script = lambda responder: responder.reply(REPORT)
    channel.guild.uploads_limited = True
    if how == "typed":
        ann.say(channel, "/roster")
    reply = await (channel.next_post() if how == "typed" else ann.command(channel, "help").reply())
    assert reply.buttons and "Discord would not take" in reply.text


async def test_a_direct_message_does_without_an_upload_that_is_refused(
    discord, inlet, channel, ann, confided
):
    discord.explicit = [REPORT.picture.png]
    ann.say(channel, "/report")
    await inlet.next()
    [post] = ann.private_chat.posts
    assert confided == [True]
    assert post.text.startswith(REPORT.text) and "Discord would not take" in post.text
