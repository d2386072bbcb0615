from bot.service.zones import local_time
from tests.bot.challenges.dailies import best_links


async def test_a_groups_puzzle_is_solved_in_private_and_its_one_message_edited(table, room, bob):
    await table.do(bob.command(room, "/daily"))
    panel, posts = room.last, len(room.posts)
    link = (await table.do(bob.press(panel, "Start"))).url
    own = await table.do(bob.follow(link))
    await table.do(bob.press(own.last, "Harder"))
    for each in best_links(local_time("UTC", table.harness.clock.now()).date(), "full").split("; "):
        await table.do(bob.say(own, each))
    await table.harness.until(lambda: "fewest links: Bob" in panel.text, 10)
    assert len(room.posts) == posts
    assert not any("is saved" in post.text for post in own.posts)
