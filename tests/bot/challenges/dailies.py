"""For the tests of /daily. The fake clock starts on Friday 15 January 2027, at 08:00 UTC."""

from bot.challenges.daily.wording import solution
from bot.messages.structure import plain
from bot.messages.words import words_for
from bot.service.zones import local_time
from tests.support.chat import HERE

HOUR, DAY = 3600, 24 * 3600


def today(chat):
    return local_time("UTC", chat.clock.now()).date()


def best_links(day, level="one"):
    return plain(solution(words_for(), "colonyz", day, level).lines[0])


def messages(chat, at=HERE):
    """Each day's, as it now stands."""
    there = (post.message for post in chat.posts if post.address == at)
    return [message for message in there if "Daily puzzle ·" in message.text]


async def start(chat, name):
    return await chat.press(name, "Start", messages(chat)[-1])


async def finish(chat, name, day=None, level="one"):
    for link in best_links(day or today(chat), level).split("; "):
        await chat.answer(name, link)


async def solve(chat, name, level="one"):
    await chat.say(name, f"/daily {level}")
    await start(chat, name)
    await finish(chat, name, level=level)
