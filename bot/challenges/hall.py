"""What every kind of challenge asks about the chat that sets it."""

from datetime import date
from typing import Final

from babel.dates import format_skeleton

from bot.browser import access
from bot.core.table.dials import Choices
from bot.games.registry import GAMES, level_dial
from bot.lessons.lesson import lesson_scope
from bot.messages.words import Words
from bot.ports import BROWSER, Person, Place
from bot.ports.store import People
from bot.roster import register
from bot.service.chats import PUPILS, TEACHERS
from bot.service.protocols import TableAccess

_LARGEST_FAMILY: Final = 12


async def counts_as_class(runtime: TableAccess, hall: Place) -> bool:
    """Anything that only a teacher would have set up makes a class of a chat, and so does size."""
    if hall.address.platform == BROWSER and access.is_class(hall.address):
        return True
    chats, community = runtime.chats, hall.community
    options = await chats.options(community)
    if (await chats.class_(community)).name or options.get(TEACHERS) or options.get(PUPILS):
        return True
    listed = await register.load(runtime.store, community)
    if listed.closed or listed.unclaimed or len(listed.pupils) > _LARGEST_FAMILY:
        return True
    return any(not each.is_sprint for each in await runtime.store.records.lessons(community))


async def is_still_ours(runtime: TableAccess, hall: Place) -> bool:
    """Its channel may have become another class's."""
    return (await runtime.chats.place(hall.address)).community == hall.community


async def choices_for(store: People, community: int, person: Person, game: str) -> Choices:
    """Until a level is chosen, a named guest has the gentlest, and a pupil the last lesson's."""
    name = level_dial(game).name
    lessons = await store.choices(community, None, lesson_scope(game))
    usual = GAMES[game].ladders[0][0] if person.adult else lessons.get(name)
    return {**({name: usual} if usual else {}), **await store.choices(community, person.id, game)}


def day_name(words: Words, day: date) -> str:
    return str(format_skeleton("MMMEd", day, locale=words.language))
