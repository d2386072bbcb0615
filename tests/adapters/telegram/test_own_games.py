import re

import pytest

from tests.support.player import solve


@pytest.fixture
async def panel(table, room, ann):
    await table.do(ann.command(room, "/sprint 5 minutes"))
    return room.last


async def link_for(table, user, panel):
    return (await table.do(user.press(panel, "Start"))).url


def question(chat):
    return re.search(r"👉 (.+ = \?)", chat.last.text)[1]


async def test_start_opens_their_own_chat_and_costs_the_group_nothing(table, room, panel, ann, bob):
    link, posts = await link_for(table, bob, panel), len(room.posts)
    forwarded = await table.do(ann.follow(link))
    assert forwarded.last.text.startswith("That link is for someone else")
    own = await table.do(bob.follow(link))
    assert "You're in" in own.last.text and room.posts[posts - 1] is panel is room.last
    await table.do(ann.press(panel, "Begin"))
    await table.do(bob.say(own, str(solve(question(own)))))
    assert "✅" in own.last.text and not any(post.deleted for post in own.posts[1:])


async def test_someone_who_blocks_the_bot_carries_on_after_restarting_it(table, panel, ann, bob):
    own = await table.do(bob.follow(await link_for(table, bob, panel)))
    await table.do(ann.press(panel, "Begin"))
    asked, posts = question(own), len(own.posts)
    await table.do(own.chat.set_bot_status("kicked", bob))
    await table.do(bob.follow(await link_for(table, bob, panel)))
    assert len(own.posts) > posts and question(own) == asked


async def test_a_typed_start_is_given_the_link(table, room, panel, bob):
    await table.do(bob.command(room, "/join"))
    own = await table.do(bob.follow(re.search(r"https://t\.me/\S+", room.last.text)[0]))
    assert "You're in" in own.last.text
