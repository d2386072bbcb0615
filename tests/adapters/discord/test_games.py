"""Whole games, through the real library."""

import pytest

from rendering import paint

PNG = b"\x89PNG"


async def play_out(room, send):
    for _ in range(600):
        if "🏆" in room.last.text:
            return
        before = len(room.channel.posts)
        user, text = room.next_move()
        await send(user, text)
        assert len(room.channel.posts) == before + 1, "one message a move"
        if "🏆" not in room.last.text:
            assert room.last.pings == {room.next_move()[0].id}
    pytest.fail("The game did not end")


async def test_plyt_by_typing_and_tapping(room, ann, bob):
    room.painter = paint
    await room.command(ann, "plyt")
    lobby = room.last
    await room.command(ann, "settings", climb="short")
    await room.press(bob, "Join", lobby)
    assert "Bob" in lobby.text
    await room.press(ann, "Begin", lobby)
    assert lobby.buttons == {}

    async def send(user, text):
        await (room.press(user, "Roll") if text == "/roll" else room.say(user, text))

    await play_out(room, send)
    moves = room.channel.posts[1:]
    assert all(post.picture.data.startswith(PNG) and post.picture.alt for post in moves)
    assert [post for post in room.channel.posts if "🏆" in post.text] == [room.last]
    await room.press(bob, "Rematch")
    assert "Begin" in room.last.text


@pytest.mark.parametrize("discord", [{"content_intent": False}], indirect=True)
async def test_colonyz_by_modals_and_commands_without_the_content_intent(room, ann, bob):
    await room.begin("colonyz", ann, bob)

    async def send(user, text):
        name, _, count = text.removeprefix("/").partition(" ")
        if name == "flip":
            await room.command(user, "flip", count=int(count))
        elif name == "done":
            await room.command(user, "done")
        else:
            opened = await room.press(user, "Type a link")
            await room.do(user.submit(opened, text))

    await play_out(room, send)
    assert all(post.picture for post in room.channel.posts[1:])


async def test_a_game_against_the_computer_in_a_private_chat(room, ann):
    room.channel = ann.private_chat
    for text in ("/plyt", "/settings climb short", "/computer", "/begin"):
        await room.say(ann, text)
    for _ in range(200):
        if "🏆" in room.last.text:
            break
        await (room.wait(3) if "thinking" in room.last.text else room.move())
    assert "🏆" in room.last.text


async def test_every_command_in_the_menu_gets_an_answer(room, discord, ann, bob):
    """The server checks each of these messages against Discord's limits."""
    await room.command(ann, "plyt")
    await room.command(bob, "join")
    for name in sorted(discord.commands, key=lambda name: name in ("stop", "leave")):
        before = [(post, post.edits) for post in room.channel.posts]
        used = await room.command(ann, name)
        shown = before != [(post, post.edits) for post in room.channel.posts]
        assert used.replies or used.modal or shown, name
        assert all(reply.private for reply in used.replies), name
        await room.wait(1)
