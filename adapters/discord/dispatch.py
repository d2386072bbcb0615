"""Where every shard's events meet the bot."""

import asyncio
from dataclasses import replace
from typing import Final

import discord

from adapters.discord import places, uploads
from adapters.discord.application import describe, invite_link
from adapters.discord.config import PLATFORM
from adapters.discord.heartbeats import Heartbeats
from adapters.discord.incoming import (
    Event,
    from_interaction,
    from_message,
    is_unheard_mention,
    is_unheard_reply,
    lacks_bot,
    language_in,
    origin_of,
    upload_with,
)
from adapters.discord.outlet import DiscordOutlet
from adapters.discord.responders import InteractionResponder, MessageResponder
from bot.messages.structure import Url
from bot.ports import Address, Called, Incoming, Inlet
from bot.rate_limits import Windows
from bot.tasks import Tasks

CLOSING_TIME: Final = 6.0  # seconds allowed for the events in hand, and again for their replies
TIDYING_TIME: Final = 1.0
_NEED_NO_BOT: Final = ("privacy", "forget")  # a person's data is theirs wherever they ask


class Dispatcher:
    def __init__(self, inlet: Inlet) -> None:
        self._inlet = inlet
        self._events = Tasks()
        self.outlet = DiscordOutlet(inlet.words)
        self._seen = Windows(1, 300)  # Discord may deliver an event more than once
        self._open = True
        self._connected = False
        self._greetings = Tasks()
        self._greeting = asyncio.Lock()

    def shard_found(self, id: int, client: discord.Client) -> None:
        """The bot counts as connected only while every shard is."""
        self.outlet.clients[id] = client
        if self._open:
            self.outlet.heartbeats[id] = Heartbeats(client)
            self._greetings.start(self._greet())

    def shard_lost(self, id: int) -> None:
        self._stop_hearing(id)
        if self._connected:
            self._connected = False
            self._inlet.disconnected(PLATFORM)

    def take_message(self, client: discord.Client, message: discord.Message) -> None:
        if message.author.bot or not self._admit(message.id):
            return
        responder = MessageResponder(self.outlet, client, message)
        if incoming := from_message(client, message):
            self._events.start(self._hand_over(message, incoming, responder))
        elif is_unheard_reply(client, message):
            self._events.start(responder.say("discord-unheard"))
        elif is_unheard_mention(client, message):
            self._events.start(responder.say("discord-role-unheard"))

    def take_interaction(self, interaction: discord.Interaction) -> None:
        if self._admit(interaction.id) and (incoming := from_interaction(interaction)):
            self.outlet.own_places.saw(interaction)
            responder = InteractionResponder(self.outlet, interaction)
            self._events.start(self._see_through(interaction, incoming, responder))

    def take_unreadable(self, event: str, data: object, error: Exception) -> None:
        self.outlet.warn_once(
            "Discord sent a %s event that discord.py cannot read (%s), so it was skipped. "
            "Upgrade Sumhill, or else please report this.",
            event,
            describe(error),
        )
        if event in ("MESSAGE_CREATE", "INTERACTION_CREATE") and (origin := origin_of(data)):
            self.outlet.missed(*origin)

    def take_arrival(self, guild: discord.Guild) -> None:
        if self._open and (address := places.front_channel(guild)):
            self._events.start(self._say_hello(address, language_in(guild)))

    def take_removal(self, guild: int, channel: int | None = None) -> None:
        place = None if channel is None else str(channel)
        if self._open:
            self._events.start(self._inlet.removed(PLATFORM, str(guild), place))

    async def close(self) -> None:
        """Take no more events, and finish those in hand."""
        self._take_no_more()
        await self._greetings.finish(0)  # one may be waiting for the database
        await self._events.finish(CLOSING_TIME)
        # Replies come last, since a clock must not run on while its player cannot be heard.
        await self._inlet.drained(PLATFORM)
        await self.outlet.replies.finish(CLOSING_TIME)
        await self.outlet.tidier.tasks.finish(TIDYING_TIME)

    async def abandon(self) -> None:
        """Drop the events in hand: another process may have served their tables since."""
        self._take_no_more()
        await asyncio.gather(self._events.cancel(), self._greetings.cancel())
        await asyncio.gather(self.outlet.replies.cancel(), self.outlet.tidier.tasks.cancel())

    def _take_no_more(self) -> None:
        self._open = False
        for id in self.outlet.shards:
            self._stop_hearing(id)

    def _stop_hearing(self, shard: int) -> None:
        if heartbeats := self.outlet.heartbeats.pop(shard, None):
            heartbeats.end()

    async def _greet(self) -> None:
        async with self._greeting:
            if not self._connected and self.outlet.heartbeats.keys() == self.outlet.shards:
                self._connected = True
                await self._inlet.connected(PLATFORM, self.outlet)
                if not self._connected:  # lost meanwhile, and that must be the last word
                    self._inlet.disconnected(PLATFORM)

    async def _say_hello(self, address: Address, language: str | None) -> None:
        if hello := await self._inlet.greeting(address, language):
            words = await self._inlet.words(address, language)
            self.outlet.reply(address, hello, words, f"hi {address.place}", to=None)

    def _admit(self, id: int) -> bool:
        return self._open and self._seen.take(id)

    async def _see_through(
        self, event: discord.Interaction, incoming: Incoming, responder: InteractionResponder
    ) -> None:
        called, application = incoming.content, event.client.application
        needs_bot = isinstance(called, Called) and called.name not in _NEED_NO_BOT
        try:
            if needs_bot and application and lacks_bot(event):
                await responder.say("discord-no-bot", link=Url(invite_link(application)))
            else:
                await self._hand_over(event, incoming, responder)
        finally:
            responder.finish()

    async def _hand_over(
        self, event: Event, incoming: Incoming, responder: InteractionResponder | MessageResponder
    ) -> None:
        called = incoming.content
        if isinstance(called, Called) and (upload := upload_with(event, called)):
            responder.acknowledge()
            file = await uploads.fetch(upload)
            if file is None:  # without its file, the command would mean something else
                await responder.say("discord-file-unfetched")
                return
            incoming = replace(incoming, content=replace(called, file=file))
        await self._inlet.handle(incoming, responder)
