"""The ways back to whoever typed a message, or used a command, button or modal.

No method waits for Discord: each starts its request and returns.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace
from itertools import count
from typing import Final

import discord

from adapters.discord import errors, outgoing, places
from adapters.discord.application import FAILURES, describe
from adapters.discord.incoming import place_of
from adapters.discord.outlet import DiscordOutlet
from bot.messages.structure import Box, Mention, Message
from bot.ports import Obstacle

log = logging.getLogger("sumhill.discord")

# Discord allows 3 seconds, and that includes the journeys both ways.
LATEST_ACKNOWLEDGEMENT: Final = 1.5


class MessageResponder:
    """A typed message can be answered only in public."""

    def __init__(
        self, outlet: DiscordOutlet, client: discord.Client, message: discord.Message
    ) -> None:
        self._outlet = outlet
        self._client = client
        self._message = message
        self._replies = count()

    def acknowledge(self) -> None:
        """Discord expects nothing."""

    async def notice(self, message: Message) -> None:
        if self._outlet.notices.take((self._message.channel.id, self._message.author.id)):
            await self.reply(message)

    async def reply(self, message: Message) -> None:
        address, key = place_of(self._message), f"{self._message.id}.{next(self._replies)}"
        if not places.hears(self._client, address):
            message = outgoing.with_box_button(message)
        self._outlet.reply(address, message, key, to=self._message.id)

    async def replace(self, message: Message) -> None:
        await self.reply(message)

    async def ask(self, box: Box) -> None:
        await self.notice(outgoing.box_as_button(box))

    async def is_admin(self) -> bool:
        allowed = places.permissions_in(self._message.channel, self._message.author)
        return self._message.guild is None or places.runs_the_chat(allowed)

    async def obstacles(self) -> Collection[Obstacle]:
        address = place_of(self._message)
        allowed = places.own_permissions(self._client, address)
        return places.obstacles_in(self._client, address, self._message.channel, allowed)


class InteractionResponder:
    """An interaction gets exactly one first response, a deferral or a modal. All else follows."""

    def __init__(self, outlet: DiscordOutlet, interaction: discord.Interaction) -> None:
        self._outlet = outlet
        self._interaction = interaction
        self._in_order = asyncio.Lock()
        self._responded = False
        self._thinking = False  # Discord shows that a reply is on its way
        self._replies = count()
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

    async def ask(self, box: Box) -> None:
        from_modal = self._interaction.type is discord.InteractionType.modal_submit
        if not from_modal and self._claim_response():
            self._then(lambda: self._interaction.response.send_modal(outgoing.modal(box)))
        else:
            await self.reply(outgoing.box_as_button(box))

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
        message = outgoing.with_box_button(message)  # so that trying again is one tap

        async def attempt(message: Message) -> None:
            event, commands = self._interaction, self._outlet.commands
            if in_place:
                await event.edit_original_response(**outgoing.to_edit(message, commands))
            else:
                await event.followup.send(**outgoing.to_send(message, commands), ephemeral=True)

        async def show() -> None:
            try:
                await attempt(message)
            except discord.HTTPException as error:
                if error.code in errors.TOKEN_SPENT:
                    self._show_in_public(message)
                else:  # words alone may still get through, and they end the thinking
                    log.warning("Discord refused a private reply (%s).", describe(error))
                    await attempt(outgoing.as_plain_text(message))

        self._then(show)

    def _show_in_public(self, message: Message) -> None:
        event, user = self._interaction, self._interaction.user
        if self._outlet.notices.take((event.channel_id, user.id)):
            lines = ((Mention(user.display_name, str(user.id)),), *message.lines)
            key = f"{event.id}.{next(self._replies)}"
            self._outlet.reply(place_of(event), replace(message, lines=lines), key, to=None)

    def _then(self, request: Callable[[], Awaitable[object]]) -> None:
        async def in_turn() -> None:
            async with self._in_order:
                if not self._interaction.client.is_closed():
                    await self._make(request)

        self._outlet.errands.start(in_turn())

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
