import pytest

from bot.service.zones import local_time
from tests.bot.challenges.dailies import best_links
from tests.support.discord_server.faults import Dropped


async def test_it_is_solved_in_a_thread_and_asking_again_is_private(room, channel, clock, bob):
    await room.command(bob, "daily")
    panel = room.last
    await room.press(bob, "Start", panel)
    [thread] = channel.threads
    for link in best_links(local_time("UTC", clock.now()).date()).split("; "):
        await room.say(bob, link, thread)
    [again] = (await room.command(bob, "daily")).replies
    assert again.private and "has solved" in again.text
    assert "fewest links: Bob" in panel.text and room.last is panel

    await room.wait(24 * 3600)
    [way_in] = (await room.command(bob, "daily", thread)).replies
    assert "Best for" in room.last.text and "Today's puzzle for" in way_in.text


@pytest.mark.parametrize(
    ("arrived", "down_for"), [(True, 10), (False, 10), (True, 3600)], ids=["soon", "lost", "late"]
)
async def test_a_crash_while_posting_leaves_one_message(
    room, discord, channel, clock, bob, arrived, down_for
):
    held = discord.faults.hold(after=True) if arrived else discord.faults.hold(error=Dropped())
    bob.command(channel, "daily")
    await held.met.wait()
    await room.kill()
    clock.stall(down_for)
    await room.start()
    await room.wait(10)
    assert len([post for post in channel.posts if not post.private]) == 1
