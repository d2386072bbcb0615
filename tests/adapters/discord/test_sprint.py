import pytest


@pytest.mark.parametrize("refusal", [None, "untold", "limited"])
async def test_the_lobby_becomes_a_mountain_that_is_edited_in_place(room, channel, ann, refusal):
    if refusal == "limited":
        channel.guild.uploads_limited = True
    elif refusal:
        channel.deny("attach_files", tell=False)
    await room.command(ann, "sprint", minutes=1, teams="together", level="times 1")
    [panel] = [post for post in channel.posts if not post.private]
    await room.press(ann, "Start", panel)
    await room.press(ann, "Begin", panel)
    [thread], first = channel.threads, panel.picture
    await room.say(ann, thread.posts[-1].text.split()[-3], thread)
    await room.wait(4)
    assert "of 40" in panel.text and "climbed: 0" not in panel.text
    assert panel.picture is None if refusal else panel.picture.data != first.data
    await room.press(ann, "End now", panel)
    assert "over" in panel.text and not panel.buttons
    assert [post for post in channel.posts if not post.private] == [panel, room.last]
