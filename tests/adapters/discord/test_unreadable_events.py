"""Events that the library cannot parse, as when Discord changes before it does."""

import pytest

from bot.ports import Called, NotAllowed, Said
from tests.adapters.discord.rig import RecordingInlet, address, logged, saying, serving

ODD = {"id": "not a number"}


@pytest.mark.parametrize("event", ["MESSAGE_CREATE", "INTERACTION_CREATE", "THREAD_CREATE"])
async def test_one_is_skipped_and_logged_once_without_its_content(
    discord, inlet, channel, ann, caplog, event
):
    discord.gateway.novelties[event] = ODD
    for _ in range(2):
        match event:
            case "MESSAGE_CREATE":
                ann.say(channel, "my secret")
            case "INTERACTION_CREATE":
                ann.command(channel, "check", calculation="my secret")
            case _:
                channel.add_thread("my secret")
    discord.gateway.novelties.clear()
    ann.say(channel, "54")
    assert (await inlet.next()).content == Said("54")
    assert (inlet.calls, discord.gateway.identifies) == (["connected"], 1)
    [line] = logged(caplog, event)
    assert "skipped" in line and "ValueError" in line
    assert "my secret" not in caplog.text and ODD["id"] not in caplog.text


@pytest.mark.parametrize(
    "novelties", [{"READY": {"guilds": [ODD]}}, {"GUILD_CREATE": {"roles": [ODD]}}]
)
async def test_play_goes_on_without_the_description_of_a_server(discord, channel, ann, novelties):
    discord.gateway.novelties = novelties
    async with serving(inlet := RecordingInlet(), discord):
        await inlet.called("connected")
        for place in (channel, discord.add_guild().add_channel()):
            ann.command(place, "plyt")
            assert (await inlet.next()).content == Called("plyt")
            ann.say(place, "54")
            assert (await inlet.next()).content == Said("54")
            assert await inlet.responder.obstacles() == set()
            await inlet.outlet.send(address(place), saying("Go"), "key")
            place.deny("send_messages")
            with pytest.raises(NotAllowed):  # and not that the bot has been removed
                await inlet.outlet.send(address(place), saying("Go"), "another")
    assert discord.gateway.identifies == 1


@pytest.mark.parametrize("event", ["MESSAGE_CREATE", "INTERACTION_CREATE"])
async def test_whoever_may_have_answered_in_one_is_not_timed_out(
    discord, inlet, channel, ann, bob, event
):
    async def heard(user):
        return await inlet.outlet.caught_up(address(channel), [str(user.id)])

    discord.gateway.novelties[event] = ODD
    ann.say(channel, "54")
    ann.command(channel, "answer", number="54")
    discord.gateway.novelties.clear()
    assert (await heard(ann), await heard(bob)) == (False, True)
    await inlet.outlet.send(address(channel), saying("The next question", mark="2"), "key")
    assert await heard(ann)
