"""A lesson that ends by its clock, when there is no interaction to reply to."""

import pytest


@pytest.mark.parametrize("may_attach", [True, False])
async def test_the_ending_is_public_and_its_report_is_one_private_tap(room, discord, may_attach):
    teacher, pupil = discord.add_user("Ms Lee", admin=True), discord.add_user("*Ann* @everyone")
    if not may_attach:
        room.channel.deny("attach_files")
    await room.command(teacher, "class", game="plyt", minutes=5)
    overview = room.last
    await room.press(pupil, "Join", overview)
    await room.press(teacher, "Begin", overview)
    await room.wait(11 * 60)
    ending = room.last
    assert "Well played" in ending.text and bool(ending.picture) == may_attach
    posts = len(room.channel.posts)
    [refusal] = (await room.press(pupil, "report", ending)).replies
    assert refusal.private and "Ann" not in refusal.text
    replies = (await room.press(teacher, "report", ending)).replies
    assert [reply.private for reply in replies] == [True, True]
    assert "No turns: *Ann* @everyone" in replies[1].text and not replies[1].pings
    assert len(room.channel.posts) == posts and not teacher.private_chat.posts
