"""One game on Discord, on Telegram and in a browser, with the real program killed in the middle."""

import re

from tests.adapters.cli.chats import DiscordChat, TelegramChat
from tests.support.browser import PHONE, Visitor, chromium, needs_browser
from tests.support.discord_server import DiscordServer
from tests.support.player import next_move
from tests.support.program import PATIENCE, Program
from tests.support.telegram_server import TelegramServer


async def caught_up(chat, move):
    """Until that chat's last message asks for the same move as the browser's."""
    while next_move(chat.room.posts[-1].text.replace("@", "")) != move:
        await chat.hears("")


@needs_browser
async def test_one_game_on_three_platforms_outlives_a_restart(tmp_path):
    async with (
        TelegramServer(privacy=False, flood_limits=False) as telegram,
        DiscordServer(channel_limit=(100, 1.0)) as discord,
        chromium() as browser,
        Program(tmp_path, telegram=telegram, discord=discord, WEB_PORT="0") as program,
    ):
        host, guest = DiscordChat(discord), TelegramChat(telegram)
        guest.user = telegram.user("Tomas")
        guest.room = telegram.private(guest.user)
        url, port = (await program.says(r"table is at (http://127\.0\.0\.1:(\d+))")).groups()
        program.environment["WEB_PORT"] = port
        await discord.online(PATIENCE)

        host.say("/plyt")
        await host.hears("PLYT")
        for line in "/settings climb short timer off wait off", "/invite":
            host.say(line)
        code = re.search(r"\b\w{4}-\w{4}\b", await host.hears("In the other chat"))[0]
        guest.say(f"/join {code}")
        await guest.hears("Nothing else that anyone writes")
        guest.user.press(guest.room.last, "Join that game")

        child = await Visitor.at(browser, url, PHONE)
        await child.page.get_by_role("textbox").fill(code)
        await child.tap("Go")
        await child.sees("will see the moves and the names", "dialog")
        await child.tap("Join that game")
        await child.sees("Tomas")
        lobby, name = await child.story(), await child.name()
        host.say("my cat is called Biscuit")
        host.say("/begin")
        story = await child.changed_from(lobby)

        chats, answered, restarted = {"Annabelle": host, "Tomas": guest}, set(), False
        while move := next_move(story):
            if answered and move.name == name and "= ?" in story and not restarted:
                await program.kill()
                await child.sees("Reconnecting", ".banner")
                await program.start()
                await child.sees("", ".banner:empty")
                await program.says("Telegram is connected")
                await discord.online(PATIENCE)
                story = await child.story()
                assert next_move(story) == move
                restarted = True
            if move.name == name:
                await child.play(story)
            else:
                await caught_up(chats[move.name], move)
                hurry = restarted and len(answered) == 3 and move.text == "/roll"
                chats[move.name].say("/roll +4" if hurry else move.text)
            if "= ?" in story:
                answered.add(move.name)
            while next_move(story := await child.changed_from(story)) == move:
                pass

        assert restarted
        assert answered == {*chats, name}
        won = re.search("🏆.*", story)[0]
        for chat in host, guest:
            await chat.hears("🏆")
            assert (chat.count(won), chat.count("Biscuit")) == (1, 0)
        assert child.errors == []
        assert await program.stop() == 0
        await child.sees("Reconnecting", ".banner")
        assert "Traceback" not in program.log
    assert telegram.violations == discord.violations == []
