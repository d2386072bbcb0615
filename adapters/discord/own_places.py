"""Where one player has their own games: a private thread, or else direct messages.

A thread stays within the school's server, and is open to those whose direct messages are closed.
But without the content intent only a direct message can simply be typed, so that then comes first.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from time import monotonic
from typing import Final

import discord
from cachetools import LRUCache

from adapters.discord import errors, outgoing, places, threads, undocumented
from adapters.discord.application import FAILURES, describe, log
from bot.messages.button_data import Key
from bot.messages.layout import button
from bot.messages.structure import Message, Style
from bot.messages.words import Words
from bot.ports import Address, NotAllowed, Person, TryLater, Undelivered
from bot.ports.own_places import Way
from bot.rate_limits import MOST_KEYS, Pace, Windows

_KNOWN_OPEN: Final = 600  # seconds for which direct messages that arrived are not tried again
_ARCHIVED: Final = 50083


@dataclass(frozen=True)
class Asking:
    client: discord.Client
    pace: Pace
    words: Words
    hall: Address
    person: Person
    last: Address | None
    code: str


class OwnPlaceFinder:
    def __init__(self, serves: Callable[[Address], bool]) -> None:
        self._serves = serves
        self._greeted = Windows(1, _KNOWN_OPEN)  # by user
        self._full_until = LRUCache[str, float](MOST_KEYS)  # by server: it can start no threads
        self._mute = LRUCache[tuple[str, str], bool](MOST_KEYS)  # by channel and user

    def saw(self, interaction: discord.Interaction) -> None:
        """Only an interaction says what its user may do, as members are not cached."""
        key = str(interaction.channel_id), str(interaction.user.id)
        if interaction.permissions.send_messages_in_threads:
            self._mute.pop(key, None)
        else:
            self._mute[key] = True

    async def find(self, asking: Asking) -> Way:
        if places.guild_of(asking.hall) is None:
            return Way(asking.hall)
        ways: list[Callable[[Asking], Awaitable[Way]]] = [self._thread, self._direct]
        was_direct = asking.last is not None and places.guild_of(asking.last) is None
        if was_direct or not places.hears(asking.client, asking.hall):
            ways.reverse()
        failure: Undelivered = NotAllowed()
        for way in ways:
            try:
                return await way(asking)
            except Undelivered as error:
                failure = error if isinstance(error, TryLater) else failure
            except FAILURES as error:
                log.debug("A private place was not made: %s", describe(error))
                if isinstance(meaning := errors.undelivered(error), TryLater):
                    failure = meaning
        raise failure

    async def _thread(self, asking: Asking) -> Way:
        client, hall, last = asking.client, asking.hall, asking.last
        parent = threads.parent_for_private(client, hall)
        if parent is None or (hall.place, asking.person.user) in self._mute:
            raise NotAllowed
        if last and last.community == hall.community and await _rejoin(asking, last):
            return Way(last, _link(last), hall)
        if monotonic() < self._full_until.get(hall.community, 0):
            raise TryLater
        name = asking.words.text("discord-own-thread")
        try:
            thread = await threads.start_private(client, asking.pace, parent, name)
        except discord.RateLimited as error:
            self._full_until[hall.community] = monotonic() + error.retry_after
            raise
        await _add(asking, thread)
        return Way(thread, _link(thread), hall)

    async def _direct(self, asking: Asking) -> Way:
        """Only sending one tells whether they take them."""
        words, user = asking.words, asking.person.user
        await asking.pace.turn()
        chat = await asking.client.create_dm(discord.Object(int(user)))
        address = places.address_of(None, chat.id)
        message, ours = Message(words.lines("discord-own-direct")), self._serves(address)
        if not ours:  # another process hears that chat, so the game has to be opened from there
            key = Key("start", asking.code)
            go = button(words.text("discord-own-direct.button"), key, Style.PRIMARY)
            message = Message(message.lines, ((go,),))
        if not ours or self._greeted.has_room(user):
            await asking.pace.turn()
            await chat.send(**outgoing.to_send(message, {}), silent=True)
            self._greeted.take(user)
        return Way(address if ours else None, _link(address))


async def _rejoin(asking: Asking, thread: Address) -> bool:
    """False if it has been deleted or locked. They may have left it, and it may be archived."""
    try:
        try:
            await _add(asking, thread)
        except discord.HTTPException as error:
            if error.code != _ARCHIVED:
                raise
            await asking.pace.turn()
            channel = asking.client.get_partial_messageable(int(thread.place))
            await channel.send(asking.words.text("discord-own-thread.again"), silent=True)
            await _add(asking, thread)
    except discord.HTTPException as error:
        if isinstance(errors.undelivered(error), TryLater):
            raise
        return False
    return True


async def _add(asking: Asking, thread: Address) -> None:
    await asking.pace.turn()
    await undocumented.add_to_thread(asking.client, thread.place, asking.person.user)


def _link(address: Address) -> str:
    return f"https://discord.com/channels/{places.guild_of(address) or '@me'}/{address.place}"
