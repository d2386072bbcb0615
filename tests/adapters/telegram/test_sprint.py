import pytest


@pytest.mark.parametrize("pictures", [True, False])
async def test_a_class_sprints_within_its_groups_allowance(table, room, ann, bob, pictures):
    room.chat.admins.add(ann)
    room.chat.permissions["can_send_photos"] = pictures
    await table.do(ann.command(room, "/class"))
    await table.do(ann.press(room.last, "Sprint"))
    panel = next(post for post in room.posts if "🏃 Start" in post.buttons)
    await table.do(ann.command(room, "/sprint 1 minute times 1"))
    own = await table.do(bob.follow((await table.do(bob.press(panel, "Start"))).url))
    await table.do(ann.press(panel, "Begin"))
    posts = len(room.posts)
    for _ in range(12):
        await table.do(bob.say(own, own.last.text.split()[-3]))
    assert panel.edits > 10 and bool(panel.photo) == pictures and len(room.posts) == posts
    await table.wait(20)
    assert "over" in panel.text and "Time's up" in own.last.text
    assert "Together you climbed" in room.last.text and len(room.posts) == posts + 1


async def test_a_group_that_becomes_a_supergroup_gets_one_new_mountain(table, telegram, ann):
    room = telegram.group("group").general
    await table.do(ann.command(room, "/sprint 1 minute"))
    panel = room.last
    await table.do(ann.follow((await table.do(ann.press(panel, "Start"))).url))
    await table.do(ann.press(panel, "Begin"))
    room.chat.become_supergroup()
    await table.wait(35)
    assert len([post for post in room.posts if post is not panel and post.photo]) == 1
