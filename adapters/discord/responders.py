"""The ways back to whoever typed a message, or used a command, button or modal.

Only `confide` waits for Discord. Every other method starts its request and returns.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace
from itertools import count
from typing import Final

import discord

from adapters.discord import errors, outgoing, places
from adapters.discord.application import FAILURES, describe, log
from adapters.discord.incoming import Event, language_of, place_of
from adapters.discord.outlet import DiscordOutlet
from bot.messages.structure import Box, Kind, Mention, Message, Span
from bot.messages.words import Words
from bot.ports import Obstacle

# Discord allows 3 seconds, and that includes the journeys both ways.
LATEST_ACKNOWLEDGEMENT: Final = 1.5
LONGEST_CONFIDENCE: Final = 15.0  # seconds, after which it counts as not having arrived
_OF_THE_TURN: Final = (Kind.TIP, Kind.HINT, Kind.BOARD)


class _Responder:
    def __init__(
        self, outlet: DiscordOutlet, client: discord.Client, event: Event, user: discord.abc.User
    ) -> None:
        self._outlet = outlet
        self._client = client
        self._event = event
        self._user = user
        self._replies = count()
        self._said_confided = False  # a report may have several pages

    async def notice(self, message: Message) -> None:
        raise NotImplementedError

    async def obstacles(self) -> Collection[Obstacle]:
        raise NotImplementedError

    async def say(self, key: str, **arguments: Span) -> None:
        """One of the adapter's own sentences, as a notice."""
        await self.notice(Message((await self._words()).lines(key, **arguments)))

    @property
    def runs_everything(self) -> bool:
        """By their roles, whatever this one channel allows them."""
        if self._event.guild is None:
            return True
        member = self._user
        return isinstance(member, discord.Member) and places.runs_the_chat(member.guild_permissions)

    async def has_role(self, role: str) -> bool:
        return places.has_role(self._user, role)

    async def _words(self) -> Words:
        return await self._outlet.words(place_of(self._event), language_of(self._event))

    async def _confide_directly(self, message: Message) -> bool:
        in_server = self._event.guild is not None
        if in_server:  # a press in the private chat would not reach this server's tables
            message = replace(message, buttons=())
        words = await self._words()
        sent = await _in_time(self._outlet.send_direct(self._client, self._user.id, message, words))
        if sent and in_server and not self._said_confided:
            self._said_confided = True
            await self.say("discord-confided")
        return sent

    async def _reply_in_public(self, message: Message, to: int | None, *, passing: bool) -> None:
        if Obstacle.CANNOT_POST in await self.obstacles():
            return  # Discord bans an address that is refused too often
        key = f"{self._event.id}.{next(self._replies)}"
        words = await self._words()
        self._outlet.reply(place_of(self._event), message, words, key, to, passing=passing)


class MessageResponder(_Responder):
    """A typed message can be answered only in public."""

    def __init__(
        self, outlet: DiscordOutlet, client: discord.Client, message: discord.Message
    ) -> None:
        super().__init__(outlet, client, message, message.author)
        self._message = message

    def acknowledge(self) -> None:
        """Discord expects nothing."""

    async def notice(self, message: Message) -> None:
        if self._outlet.notices.take((self._message.channel.id, self._message.author.id)):
            await self._answer(message, passing=True)

    async def reply(self, message: Message) -> None:
        await self._answer(message, passing=message.kind in _OF_THE_TURN)

    async def replace(self, message: Message) -> None:
        await self.reply(message)

    async def confide(self, message: Message) -> bool:
        return await self._confide_directly(message)

    async def ask(self, box: Box) -> None:
        await self.notice(outgoing.box_as_button(box, await self._words()))

    async def is_admin(self) -> bool:
        allowed = places.permissions_in(self._message.channel, self._message.author)
        return self._message.guild is None or places.runs_the_chat(allowed)

    async def obstacles(self) -> Collection[Obstacle]:
        address = place_of(self._message)
        allowed = places.own_permissions(self._client, address)
        return places.obstacles_in(self._client, address, self._message.channel, allowed)

    async def _answer(self, message: Message, *, passing: bool) -> None:
        if not places.hears(self._client, place_of(self._message)):
            message = outgoing.with_box_button(message, await self._words())
        await self._reply_in_public(message, to=self._message.id, passing=passing)


class InteractionResponder(_Responder):
    """An interaction gets exactly one first response, a deferral or a modal. All else follows."""

    free_taps = True  # its replies are private, and outside the channel's limits

    def __init__(self, outlet: DiscordOutlet, interaction: discord.Interaction) -> None:
        super().__init__(outlet, interaction.client, interaction, interaction.user)
        self._interaction = interaction
        self._in_order = asyncio.Lock()
        self._responded = False
        self._thinking = False  # Discord shows that a reply is on its way
        loop = asyncio.get_running_loop()
        self._safety = loop.call_later(LATEST_ACKNOWLEDGEMENT, self.acknowledge)

    def acknowledge(self) -> None:
        if self._claim_response():
            # A press can be accepted silently. A command has to show something.
            thinking = self._thinking = self._interaction.message is None
            self._then(lambda: self._interaction.response.defer(ephemeral=True, thinking=thinking))

    def finish(self) -> None:
        """The bot has said all that it will."""
        self.acknowledge()
        if self._thinking:
            self._thinking = False
            self._then(self._interaction.delete_original_response)

    async def notice(self, message: Message) -> None:
        await self.reply(message)

    async def reply(self, message: Message) -> None:
        self.acknowledge()
        self._show(message, in_place=self._thinking)

    async def replace(self, message: Message) -> None:
        self.acknowledge()
        # A public message is everyone's, so one person's press does not rewrite it.
        pressed = self._interaction.message
        self._show(message, in_place=pressed.flags.ephemeral if pressed else self._thinking)

    async def confide(self, message: Message) -> bool:
        self.acknowledge()
        in_place, self._thinking = self._thinking, False
        arrived = asyncio.Event()

        async def show() -> None:
            await self._attempt(message, in_place=in_place)
            arrived.set()

        async def shown() -> bool:
            await self._then(show)
            return arrived.is_set()

        if await _in_time(shown()):
            return True
        self._thinking = in_place
        return await self._confide_directly(message)

    async def ask(self, box: Box) -> None:
        async def open_box() -> None:
            try:
                await self._interaction.response.send_modal(outgoing.modal(box))
            except discord.HTTPException as error:
                if error.code not in errors.TOKEN_SPENT:
                    raise
                await self._show_in_public(outgoing.box_as_button(box, await self._words()))

        from_modal = self._interaction.type is discord.InteractionType.modal_submit
        if not from_modal and self._claim_response():
            self._then(open_box)
        else:
            await self.reply(outgoing.box_as_button(box, await self._words()))

    async def is_admin(self) -> bool:
        private = self._interaction.guild_id is None
        return private or places.runs_the_chat(self._interaction.permissions)

    async def obstacles(self) -> Collection[Obstacle]:
        event = self._interaction
        address = place_of(event)
        return places.obstacles_in(event.client, address, event.channel, event.app_permissions)

    def _claim_response(self) -> bool:
        first, self._responded = not self._responded, True
        self._safety.cancel()
        return first

    def _show(self, message: Message, *, in_place: bool) -> None:
        self._thinking = False

        async def show() -> None:
            # With a button for its box, so that trying again is one tap.
            words = await self._words()
            shown = outgoing.with_box_button(message, words)
            text = outgoing.without_attachments(shown, words, forbidden=False)
            for form in (shown, text) if outgoing.has_attachments(shown) else (shown,):
                try:
                    await self._attempt(form, in_place=in_place)
                    return
                except discord.HTTPException as error:
                    if error.code in errors.TOKEN_SPENT:
                        await self._show_in_public(shown)
                        return
                    self._outlet.warn_once("Discord refused a private reply (%s).", describe(error))
            # Words alone may still get through, and they end the thinking.
            await self._attempt(outgoing.as_plain_text(text), in_place=in_place)

        self._then(show)

    async def _attempt(self, message: Message, *, in_place: bool) -> None:
        event, commands = self._interaction, self._outlet.commands
        if in_place:
            await event.edit_original_response(**outgoing.to_edit(message, commands))
        else:
            await event.followup.send(**outgoing.to_send(message, commands), ephemeral=True)

    async def _show_in_public(self, message: Message) -> None:
        user = self._user
        if self._outlet.notices.take((self._interaction.channel_id, user.id)):
            lines = ((Mention(user.display_name, str(user.id)),), *message.lines)
            await self._reply_in_public(replace(message, lines=lines), to=None, passing=True)

    def _then(self, request: Callable[[], Awaitable[object]]) -> asyncio.Task[None]:
        async def in_turn() -> None:
            async with self._in_order:
                if not self._client.is_closed():
                    await self._make(request)

        return self._outlet.replies.start(in_turn())

    async def _make(self, request: Callable[[], Awaitable[object]], *, first: bool = True) -> None:
        try:
            await request()
        except FAILURES as error:
            # The library tries again after an error from Discord, but not after a cut connection.
            if first and not isinstance(error, discord.HTTPException):
                await self._make(request, first=False)
            elif first and errors.code_of(error) == errors.ALREADY_ACKNOWLEDGED:
                self._outlet.warn_once(
                    "Something else has answered a Discord command for this bot. If a second copy "
                    "is running with the same token, stop it, or give it a token of its own."
                )
            else:
                log.debug("A response to an interaction was dropped: %s", describe(error))


async def _in_time(sending: Awaitable[bool]) -> bool:
    try:
        return await asyncio.wait_for(sending, LONGEST_CONFIDENCE)
    except TimeoutError:
        return False
