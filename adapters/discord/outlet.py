"""Everything that is posted in a channel: announcements, panels and public replies."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from typing import Final

import discord
from cachetools import LRUCache

from adapters.discord import errors, outgoing, places, threads, undocumented
from adapters.discord.application import FAILURES, describe, log
from adapters.discord.heartbeats import Heartbeats
from adapters.discord.markup import markdown, pinged
from adapters.discord.own_places import Asking, OwnPlaceFinder
from adapters.discord.tidying import Tidier
from bot.messages.structure import Message
from bot.messages.words import Words
from bot.ports import Address, NotAllowed, Person, PlaceGone, Receipt, TryLater, Undelivered
from bot.ports.own_places import Way
from bot.rate_limits import MOST_KEYS, Pace, Windows
from bot.tasks import Tasks

REQUESTS_A_SECOND: Final = 48  # Discord allows a bot 50, however many processes it has
NOTICES_A_MINUTE: Final = 10  # for one person in one channel
MOST_REPLIES_WAITING: Final = 4  # in one channel, so that they cannot crowd out the game
UPLOAD_AGAIN: Final = 600  # seconds after a server's uploads were found to be limited


@dataclass(frozen=True)
class _Post:
    message: Message
    words: Words
    nonce: str | None
    pings: bool = True
    reply_to: int | None = None

    def without_attachments(self, *, forbidden: bool) -> "_Post":
        text = outgoing.without_attachments(self.message, self.words, forbidden=forbidden)
        return replace(self, message=text)

    def as_plain_text(self) -> "_Post":
        return replace(self, message=outgoing.as_plain_text(self.message), reply_to=None)


class DiscordOutlet:
    youngest = 13  # Discord's terms forbid keeping data on anyone younger
    knows_repeats_for = 120.0  # Discord remembers a nonce for "a few minutes"

    def __init__(self, words: Callable[[Address, str | None], Awaitable[Words]]) -> None:
        self.words = words
        self.clients: dict[int, discord.Client] = {}  # by shard
        self.heartbeats: dict[int, Heartbeats] = {}  # of the shards that are being heard
        self.commands: Mapping[str, str] = {}  # their ids by name
        self.notices = Windows(NOTICES_A_MINUTE, 60)
        self.replies = Tasks()  # on their way, public or private
        self.tidier = Tidier(self._channel, lambda: self._pace.spare_turn())
        self.own_places = OwnPlaceFinder(self.serves)
        self._replies: dict[Address, set[asyncio.Task[None]]] = {}
        self._warned = Windows(1, 24 * 60 * 60)
        self._uploads = Windows(1, UPLOAD_AGAIN)  # by community, used up by a refusal
        self._missed = LRUCache[str, set[str]](MOST_KEYS)  # users by place, since its last question
        self.share([0], 1)

    def share(self, shards: Iterable[int], count: int) -> None:
        """Look after these shards, with their part of the bot's allowance of requests."""
        self.shards = frozenset(shards)
        self._count = count
        self._pace = Pace(max(1, REQUESTS_A_SECOND * len(self.shards) // count))

    def serves(self, address: Address) -> bool:
        return places.shard_of(address, self._count) in self.shards

    async def ready(self, address: Address) -> None:
        # A channel's limit is known only from headers. The library follows them, and returns from
        # the send that uses it up only when it is renewed: a channel with none under way has room.
        if replies := self._replies.get(address):
            await asyncio.wait(replies)
        await self._pace.turn()

    async def send(self, address: Address, message: Message, key: str) -> Receipt:
        words = await self.words(address, None)
        if message.box and not places.hears(self._client(address), address):
            message = outgoing.with_way_to_answer(message, words)
        if message.mark:
            self._missed.pop(address.place, None)
        id = await self._post(address, _Post(message, words, key))
        return Receipt(str(id), places.stamp_of(id))

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        panel = self._channel(address).get_partial_message(int(message_id))
        nobody = discord.AllowedMentions.none()
        text = replace(message, picture=None)
        if {errors.NO_PERMISSION, errors.UPLOADS_LIMITED} & {*self._foreseen(address)}:
            message = text
        try:
            await panel.edit(**outgoing.to_edit(message, self.commands), allowed_mentions=nobody)
        except FAILURES as error:
            code = errors.code_of(error)
            if code == errors.UPLOADS_LIMITED:
                self._uploads.take(address.community)
            if message.picture and (code == errors.NO_PERMISSION or errors.is_unexplained(error)):
                await self._pace.turn()
                return await self.edit(address, message_id, text)
            raise self._failure(address, error, editing=True) from None

    def tidy(self, address: Address, message_id: str, kept: Message | None) -> None:
        content = markdown(kept.lines, self.commands) if kept else None
        self.tidier.tidy(address, int(message_id), content)

    async def caught_up(self, address: Address, users: Collection[str]) -> bool:
        heartbeats = self.heartbeats.get(places.shard_of(address, self._count))
        if heartbeats is None:
            raise TryLater
        await heartbeats.round_trip()
        return self._missed.get(address.place, set()).isdisjoint(users)

    def missed(self, place: str, user: str) -> None:
        """They sent something there that could not be read. It may have been their answer."""
        self._missed.setdefault(place, set()).add(user)

    async def can_open(self, hall: Address) -> bool:
        client = self.clients.get(places.shard_of(hall, self._count))
        return client is not None and threads.can_open(client, hall)

    async def open_room(self, hall: Address, name: str) -> Address:
        try:
            return await threads.start(self._client(hall), self._pace, hall, name)
        except FAILURES as error:
            failure = errors.undelivered(error)
            if isinstance(failure, NotAllowed):
                code, cure = errors.code_of(error), "It will try again"
                if code == errors.TOO_MANY_THREADS:
                    cure = "Close some threads"
                elif code in errors.FORBIDDEN:
                    cure = "It needs Create Public Threads there"
                text = "The bot cannot open a thread in Discord channel %s (%s). %s."
                self.warn_once(text, hall.place, describe(error), cure)
            raise failure from None

    async def usher(self, room: Address, users: Collection[str]) -> None:
        """Puts the thread in their list of channels. No game has to wait for that."""

        async def add(users: list[str]) -> None:
            for user in users:
                await self._pace.turn()
                try:
                    await undocumented.add_to_thread(self._client(room), room.place, user)
                except (TryLater, *FAILURES) as error:  # being mentioned there adds them too
                    log.debug("Someone was not added to thread %s: %s", room.place, describe(error))

        known = (client.get_channel(int(room.place)) for client in self.clients.values())
        if not any(isinstance(each, discord.TextChannel) for each in known):  # back to the hall
            self.replies.start(add([user for user in users if user.isdecimal()]))

    async def own_place(
        self, hall: Address, person: Person, last: Address | None, code: str
    ) -> Way:
        words = await self.words(hall, None)
        asking = Asking(self._client(hall), self._pace, words, hall, person, last, code)
        return await self.own_places.find(asking)

    def is_private(self, address: Address) -> bool:
        return places.guild_of(address) is None

    async def send_direct(
        self, client: discord.Client, user: int, message: Message, words: Words | None = None
    ) -> bool:
        """By any shard's client, as the one that hears private chats may be in another process."""
        try:
            await self._pace.turn()
            chat = await client.create_dm(discord.Object(user))
            await self._pace.turn()
            await chat.send(**outgoing.to_send(message, self.commands), silent=True)
        except FAILURES as error:
            if words and outgoing.has_attachments(message) and errors.is_unexplained(error):
                text = outgoing.without_attachments(message, words, forbidden=False)
                return await self.send_direct(client, user, text)
            log.debug("A direct message was not sent: %s", describe(error))
            return False
        return True

    def reply(
        self,
        address: Address,
        message: Message,
        words: Words,
        key: str,
        to: int | None,
        *,
        passing: bool = False,
    ) -> None:
        """Start a public reply that pings nobody. It is dropped if it cannot be sent.

        As a game goes on it loses its buttons, or is deleted if it was only `passing`.
        """

        async def post() -> None:
            try:
                await self._pace.turn()
                id = await self._post(address, _Post(message, words, key, pings=False, reply_to=to))
                if passing:
                    self.tidier.note_reply(address, id, None)
                elif message.buttons:
                    self.tidier.note_reply(address, id, markdown(message.lines, self.commands))
            except Undelivered as error:
                log.debug("A reply in channel %s was dropped: %s", address.place, error)
            finally:
                waiting.discard(task)
                if not waiting:
                    del self._replies[address]

        waiting = self._replies.setdefault(address, set())
        if len(waiting) < MOST_REPLIES_WAITING:
            task = self.replies.start(post())
            waiting.add(task)

    def warn_once(self, text: str, *about: object) -> None:
        if self._warned.take((text, about)):
            log.warning(text, *about)

    async def _post(self, address: Address, post: _Post) -> int:
        objections = self._foreseen(address)
        sending = reduce(self._plainer, objections, post)
        while True:
            try:
                id = await self._attempt(address, sending)
                break
            except FAILURES as error:
                code = errors.code_of(error)
                if errors.is_unexplained(error):
                    plainer = self._next_plainer(address, sending, error)
                else:
                    plainer = sending if code in objections else self._plainer(sending, code)
                if plainer == sending:
                    raise self._failure(address, error) from None
                objections.append(code)
                sending = plainer
        if post.message.picture and errors.NO_PERMISSION in objections:
            self.warn_once(
                "Discord channel %s gets no pictures until the bot has Attach Files there.",
                address.place,
            )
        return id

    def _foreseen(self, address: Address) -> list[int]:
        """Errors that need not be provoked. Discord bans an address that gets too many."""
        allowed = places.own_permissions(self._client(address), address)
        if allowed is None:
            allowed = discord.Permissions.all()
        needs = {
            errors.UPLOADS_LIMITED: self._uploads.has_room(address.community),
            errors.NO_PERMISSION: allowed.attach_files,
            errors.NO_HISTORY: allowed.read_message_history,
        }
        return [code for code, granted in needs.items() if not granted]

    async def _attempt(self, address: Address, post: _Post) -> int:
        arguments = outgoing.to_send(post.message, self.commands)
        if post.reply_to:
            arguments["reference"] = discord.MessageReference(
                message_id=post.reply_to, channel_id=int(address.place), fail_if_not_exists=False
            )
        if post.pings and (users := pinged(post.message.lines)):
            only = [discord.Object(user) for user in users]
            arguments["allowed_mentions"] = discord.AllowedMentions(users=only)
        if post.nonce:
            arguments["nonce"] = post.nonce
        channel = self._channel(address)
        sent = await channel.send(**arguments, suppress_embeds=True, silent=not post.message.sounds)
        return sent.id

    def _plainer(self, post: _Post, code: int) -> _Post:
        """The post without what that error objects to; unchanged if there is no such thing."""
        if code in (errors.NO_PERMISSION, errors.UPLOADS_LIMITED):
            return post.without_attachments(forbidden=code == errors.NO_PERMISSION)
        if code == errors.NO_HISTORY:
            return replace(post, reply_to=None)
        if code == errors.UNKNOWN_MESSAGE:  # the nonce names a message that has been deleted
            return replace(post, nonce=None)
        if code == errors.AUTOMOD:
            return replace(post, message=outgoing.without_prose(post.message, post.words))
        if code in errors.MALFORMED:
            self.warn_once("Discord refused a message (code %s). Please report this bug.", code)
            return post.as_plain_text()
        return post

    def _next_plainer(self, address: Address, post: _Post, error: BaseException) -> _Post:
        """After a refusal that gives no reason: first no attachments, then no buttons."""
        code = errors.code_of(error)
        if code == errors.UPLOADS_LIMITED:
            self._uploads.take(address.community)
        if outgoing.has_attachments(post.message):
            plainer, left_out = post.without_attachments(forbidden=False), "its picture or file"
        elif code and (post.message.buttons or post.reply_to):
            plainer, left_out = post.as_plain_text(), "anything but its text"
        else:
            return post
        text = "A message in Discord channel %s was refused (%s), and is sent again without %s."
        self.warn_once(text, address.place, describe(error), left_out)
        return plainer

    def _failure(
        self, address: Address, error: BaseException, editing: bool = False
    ) -> Undelivered:
        guild = places.guild_of(address)
        denied = errors.code_of(error) in (errors.NO_ACCESS, errors.NO_PERMISSION)
        if denied and guild and self._client(address).get_guild(guild) is None:
            return PlaceGone("the bot was removed from the server while it was not connected")
        failure = errors.undelivered(error, editing=editing)
        if isinstance(failure, NotAllowed) and errors.code_of(error) not in errors.FORBIDDEN:
            text = "Discord refuses even plain text in channel %s (%s). Please report this."
            self.warn_once(text, address.place, describe(error))
        elif isinstance(failure, NotAllowed):
            self.warn_once(
                "The bot may not post in Discord channel %s (%s). It needs View Channel and Send "
                "Messages there; in a thread, Send Messages in Threads, and the thread unlocked.",
                address.place,
                describe(error),
            )
        return failure

    def _client(self, address: Address) -> discord.Client:
        client = self.clients.get(places.shard_of(address, self._count))
        if client is None or client.is_closed():
            raise TryLater
        return client

    def _channel(self, address: Address) -> discord.PartialMessageable:
        guild = places.guild_of(address)
        return self._client(address).get_partial_messageable(int(address.place), guild_id=guild)
