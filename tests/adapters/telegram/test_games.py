"""Whole games: the real bot, store and library, and players who read only the messages."""

import pytest

from rendering import paint


@pytest.mark.parametrize(
    ("game", "privacy"), [("plyt", True), ("colonyz", True), ("colonyz", False)]
)
async def test_a_whole_game(table, ann, bob, room, game, privacy):
    await table.begin(room, game, ann, bob)
    began = len(room.posts)
    await table.play_out(room)
    moves = room.posts[began:]
    assert len(moves) > 20
    assert all(post.photo for post in moves)
    assert all(len(post.pings) == 1 for post in moves[:-1])
    assert [post.silent for post in moves] == [True] * (len(moves) - 1) + [False]
    assert any("force_reply" in post.markup for post in moves) == privacy
    await table.do(bob.press(room.last, "Rematch"))
    assert "▶️ Begin" in room.last.buttons
    await table.wait(400)  # play was too quick to leave any allowance
    *story, _ = (post for post in room.seen_by() if post in moves or post is room.last)
    assert len(story) <= len(moves) / 2 + 1
    assert not any(post.markup or "⏱" in post.text for post in story)


async def test_a_private_game_against_the_computer(table, telegram, ann):
    room = telegram.private(ann)
    await table.do(ann.say(room, "/start"))
    await table.do(ann.press(room.last, "PLYT"))
    lobby = room.last
    await table.do(ann.say(room, "/settings climb short"))
    await table.do(ann.press(lobby, "Add computer"))
    await table.do(ann.press(lobby, "Begin"))
    for _ in range(200):
        if "🏆" in room.last.text:
            break
        await (table.move(room) if room.last.pings else table.wait(3))
    assert "🏆" in room.last.text


async def test_a_counting_child_plays_by_tapping_alone(table, ann, bob, room):
    await table.begin(room, "plyt", ann, bob, level="count")
    player, _ = table.asked(room)
    await table.do(player.press(room.last, "🎲 Roll"))
    await table.do(player.press(room.last, str(room.last.text.count("●"))))
    assert room.last.text.startswith("✅")


async def test_real_pictures_are_within_the_limits(table, telegram, ann, bob):
    table.painter = paint
    for game in ("plyt", "colonyz"):
        room = telegram.group().general
        await table.begin(room, game, ann, bob)
        assert max(len(post.photo or b"") for post in room.posts) > 5000


async def test_in_the_race_only_players_get_the_reply_box(table, telegram, ann, bob, room):
    await table.begin(room, "colonyz", ann, bob)
    assert [bool(room.box_for(user)) for user in (ann, bob, telegram.owner)] == [True, True, False]


async def test_every_command_in_the_menu_gets_an_answer(table, telegram, ann):
    for command in telegram.menus["all_group_chats"]:
        room = telegram.group().general
        await table.do(ann.command(room, f"/{command}"))
        assert room.posts, command
