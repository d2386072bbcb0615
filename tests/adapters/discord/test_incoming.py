"""What people do on Discord, as the bot hears it."""

import pytest

from bot.messages.structure import Button
from bot.ports import Address, Called, Incoming, Obstacle, Pressed, Said, Sender
from tests.adapters.discord.rig import RecordingInlet, address, saying, serving

NO_CONTENT = pytest.mark.parametrize("discord", [{"content_intent": False}], indirect=True)


async def test_a_message_has_its_id_place_sender_and_discords_time(inlet, channel, ann, clock):
    await clock.advance(12.345)
    said = ann.say(channel, "54")
    place = Address("discord", str(channel.guild.id), str(channel.id))
    sender, stamp = Sender(str(ann.id), "Ann"), pytest.approx(clock.now(), abs=0.001)
    assert await inlet.next() == Incoming(str(said.id), place, sender, Said("54"), stamp)


async def test_what_typed_messages_mean(discord, inlet, channel, ann, bob):
    bot = discord.bot.mention
    meanings = {
        "brb 5 mins": Said("brb 5 mins"),
        f"{bot} 54": Said("54", to_bot=True),
        f"54 <@!{discord.bot.id}>": Said("54", to_bot=True),
        f"<@&{channel.guild.bot_role}> 54": Said("54", to_bot=True),
        bot: Said("", to_bot=True),
        f"{bob.mention} 54": Said(f"{bob.mention} 54"),
        "`2*3*2=12`": Said("2*3*2=12"),
        r"2\*3\*2=12": Said("2*3*2=12"),
        "/roll +1": Called("roll", "+1"),
        " /ROLL": Called("roll"),
        "/link 3+2=5\n2 3 4": Called("link", "3+2=5\n2 3 4"),
        f"/kick {bob.mention}": Called("kick", bob.mention),
        f"{bot} /roll 3": Called("roll", "3"),
        f"{bot} /rol": Called("rol"),
        "/s": Said("/s"),
        "/2": Said("/2"),
    }
    for typed, meaning in meanings.items():
        ann.say(channel, typed)
        assert (await inlet.next()).content == meaning


async def test_edits_bots_blanks_and_repeats_are_ignored(discord, inlet, channel, ann):
    discord.gateway.repeat_chance = 1
    said = ann.say(channel, "53")
    ann.edit(said, "54")
    discord.add_user("Another bot", bot=True).say(channel, "54")
    ann.say(channel, "")
    ann.command(channel, "roll")
    ann.say(channel, "last")
    heard = [(await inlet.next()).content for _ in range(3)]
    assert heard == [Said("53"), Called("roll"), Said("last")]


async def test_slash_options_arrive_as_if_typed(inlet, channel, ann, bob):
    ann.command(channel, "level", spares=0, standard="times 6", timer="off")
    assert (await inlet.next()).content == Called("level", "times 6 spares 0 timer off")
    ann.command(channel, "kick", player=bob.mention)
    assert (await inlet.next()).content == Called("kick", bob.mention)


async def test_a_command_from_an_older_menu_is_passed_on(discord, inlet, channel, ann):
    discord.commands["old"] = discord.commands["roll"]
    ann.command(channel, "old", dice="3")
    assert (await inlet.next()).content == Called("old")


async def test_a_thread_and_a_private_chat_are_places_of_their_own(inlet, channel, ann):
    for place, to_bot in ((channel.add_thread(), False), (ann.private_chat, True)):
        ann.say(place, "54")
        ann.command(place, "roll")
        said, called = await inlet.next(), await inlet.next()
        assert said.content == Said("54", to_bot)
        assert said.address == called.address != address(channel)
        await inlet.outlet.send(said.address, saying("here"), "k")
        assert [post.text for post in place.posts] == ["here"]


async def test_a_button_outlives_a_restart(discord, channel, ann):
    before, after = RecordingInlet(), RecordingInlet()
    async with serving(before, discord):
        await before.called("connected")
        roll = Button("Roll", "roll 7 3", "/roll")
        await before.outlet.send(address(channel), saying("Go", buttons=((roll,),)), "k")
    async with serving(after, discord):
        await after.called("connected")
        ann.press(channel.posts[0], "Roll")
        assert (await after.next()).content == Pressed("roll 7 3")


@NO_CONTENT
async def test_without_the_intent_replies_mentions_and_private_chats_are_heard(
    discord, channel, ann
):
    inlet = RecordingInlet()
    async with serving(inlet, discord):
        await inlet.called("connected")
        await inlet.outlet.send(address(channel), saying("7 × 3 = ?"), "k")
        question = await channel.next_post()
        ann.say(channel, "unheard")
        ann.say(channel, "1", reply_to=question)
        ann.say(channel, f"{discord.bot.mention} 2")
        ann.say(ann.private_chat, "3")
        for text in "123":
            assert (await inlet.next()).content == Said(text, to_bot=True)
        assert await inlet.responder.obstacles() == set()

        blank = ann.say(channel, "4", reply_to=question, ping=False)
        explanation = await channel.next_post()
        assert explanation.reply_to is blank
        assert "@ ON" in explanation.text

        ann.say(channel, f"<@&{channel.guild.add_role()}> unheard")
        blank = ann.say(channel, f"<@&{channel.guild.bot_role}> 5")
        explanation = await channel.next_post()
        assert explanation.reply_to is blank
        assert "my role" in explanation.text and "/answer" in explanation.text

        ann.command(channel, "plyt")
        await inlet.next()
        assert await inlet.responder.obstacles() == {Obstacle.CANNOT_HEAR}


@pytest.fixture(params=["typed", "slash"])
def responder_to(request, inlet):
    async def responder_to(user, channel):
        user.say(channel, "/plyt") if request.param == "typed" else user.command(channel, "plyt")
        await inlet.next()
        return inlet.responder

    return responder_to


async def test_who_runs_a_chat(discord, responder_to, channel, ann):
    teacher = discord.add_user("Teacher", admin=True)
    for place in (channel, channel.add_thread()):
        assert await (await responder_to(teacher, place)).is_admin()
        assert not await (await responder_to(ann, place)).is_admin()
    assert await (await responder_to(ann, ann.private_chat)).is_admin()


async def test_obstacles(responder_to, channel, ann):
    thread, slow = channel.add_thread(), channel.guild.add_channel(slow_mode=30)
    for place, denied, obstacles in (
        (channel, (), set()),
        (slow, (), {Obstacle.SLOW_MODE}),
        (channel, ("attach_files",), {Obstacle.CANNOT_ATTACH}),
        (channel, ("send_messages",), {Obstacle.CANNOT_POST}),
        (thread, ("send_messages",), set()),
        (thread, ("send_messages_in_threads",), {Obstacle.CANNOT_POST}),
    ):
        channel.deny(*denied)
        assert await (await responder_to(ann, place)).obstacles() == obstacles
