"""The language of an event, of the menu, and of the adapter's own sentences."""

import pytest

from bot.messages.structure import Box
from tests.adapters.discord.rig import address, saying

BOX = Box("7 × 3 = ?", "Answer", "21", "answer 1 2")


async def test_a_server_that_has_chosen_a_language_outranks_its_members(discord, inlet, channel):
    user = discord.add_user("Inés", locale="es-419")
    french, english = (discord.add_guild(locale=tag).add_channel() for tag in ("fr", "en-US"))
    for place, commanding, typing in (
        (french, "fr", "fr"),
        (english, "en-US", "en-US"),
        (channel, "es-419", None),
        (user.private_chat, "es-419", None),
    ):
        user.command(place, "help")
        assert (await inlet.next()).language == commanding
        user.say(place, "/help")
        assert (await inlet.next()).language == typing


async def test_the_menu_is_described_in_every_language(spanish, discord, inlet):
    [count] = discord.commands["flip"]["options"]
    translated = dict.fromkeys(("es-419", "es-ES"), "¡" + count["description"])
    assert count["description_localizations"] == translated
    wordy = discord.commands["roll"]["description_localizations"]["es-ES"]
    assert (len(wordy), wordy[:4], wordy[-1]) == (100, "¡muy", "…")


async def test_the_adapter_answers_in_the_events_language(spanish, discord, inlet, ann):
    channel = discord.add_guild(locale="es-ES").add_channel()
    inlet.script = lambda responder: responder.ask(BOX)
    ann.say(channel, "/answer")
    reply = await channel.next_post()
    assert (reply.text, *reply.buttons) == ("¡Press the button to type.", "¡✏️ Answer")


@pytest.mark.parametrize("discord", [{"content_intent": False}], indirect=True)
async def test_an_announcement_follows_the_chats_language(spanish, discord, inlet, channel):
    inlet.language = "es"
    await inlet.outlet.send(address(channel), saying("7 × 3 = ?", box=BOX), "key")
    assert "\n¡Press the button to type, or reply" in (await channel.next_post()).text
