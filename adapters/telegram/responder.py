"""The way back to whoever typed or pressed something. Only `confide` waits for Telegram.

In a group a reply is ephemeral where Telegram allows, unless it is for everyone or has to arrive.
"""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Final

import telegram
from cachetools import TTLCache
from telegram import Bot, CallbackQuery, User
from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError

from adapters.telegram import anonymous, markup
from adapters.telegram.ephemeral import Cause, ephemeral_id
from adapters.telegram.layout import Hearing, Post, lay_out, prompt
from adapters.telegram.outlet import TelegramOutlet
from adapters.telegram.permissions import Permissions
from adapters.telegram.places import Topic
from adapters.telegram.poster import Poster
from adapters.telegram.reply_queue import ReplyQueue
from bot.messages.button_data import read_key
from bot.messages.structure import Box, Kind, Mention, Message, Text, Url
from bot.messages.words import Argument, Words
from bot.ports import MessageGone, NotAllowed, Obstacle, TryLater, Undelivered
from bot.ports.clock import Clock, steady, wait_at_most
from bot.ports.own_places import Way

# A press can be answered only once, so the answer waits this long for a notice to carry.
_TOAST_WAIT_SECONDS: Final = 1
_LINK_WAIT_SECONDS: Final = 6  # for Start, whose link would otherwise cost the group a message
# A toast is gone too soon for a slow reader to finish more than this; an alert waits for a tap.
_MOST_IN_TOAST: Final = 60
_CONFIDE_SECONDS: Final = 10  # after which it counts as not having arrived
_PERSONAL: Final = (Kind.OTHER, Kind.HINT)
_FOR_THIS_TURN: Final = (Kind.TIP, Kind.HINT, Kind.BOARD)

Prompts = TTLCache[tuple[int, int, int], str, float]  # chat, message and user, to the box's data


@dataclass(frozen=True)
class Shared:
    """What all responders share."""

    client: Bot
    clock: Clock
    poster: Poster
    outlet: TelegramOutlet
    permissions: Permissions
    replies: ReplyQueue
    prompts: Prompts


class _Responder:
    def __init__(self, shared: Shared, place: Topic, user: User, quoting: int | None) -> None:
        self._shared = shared
        self._place = place
        self._user = user
        self._quoting = quoting
        self._said_confided = False  # a report may have several pages
        self._cause: Cause | None = None
        self._has_name = True  # an ephemeral message needs someone to go to
        self._uses_box = False  # so that it has to be opened again
        self._replied = False
        self._chatting = False

    def acknowledge(self) -> None:
        pass

    def finish(self) -> None:
        """The bot has dealt with the event."""

    async def notice(self, message: Message) -> None:
        replies, user = self._shared.replies, self._user.id
        if message.box:  # they are to type again
            message = replace(message, kind=Kind.TIP)
        on_turn = message.kind is Kind.TIP or self._shared.outlet.last_pinged(self._place) == str(
            user
        )
        if replies.may_notice(self._place, user, message.text, on_turn=on_turn):
            self._queue(message, urgent=on_turn, passing=True)
        elif on_turn:  # past their ration, the last still goes, or they would not know to try again
            job = partial(self._post, message, True)
            replies.add(self._place.chat, ("last", self._place, user), job, urgent=True)

    async def reply(self, message: Message) -> None:
        replies, place, user = self._shared.replies, self._place, self._user.id
        needed = message.kind is Kind.TIP  # so whatever else they asked for has not used its ration
        allowed = needed and replies.may_notice(place, user, "", on_turn=True)
        if allowed or replies.may_reply(place, user):
            self._queue(message, urgent=needed or bool(message.box))

    async def replace(self, message: Message) -> None:
        await self.reply(message)

    async def confide(self, message: Message) -> bool:
        in_group = not self._place.is_private
        if in_group:  # a press or a reply in the private chat would not reach the group's tables
            message = replace(message, buttons=(), box=None)
        sending = asyncio.create_task(self._post_privately(message))
        await wait_at_most(self._shared.clock, _CONFIDE_SECONDS, sending)
        arrived = not sending.cancelled() and sending.result()
        if arrived and in_group and not self._said_confided:
            self._said_confided = True
            await self.say("telegram-confided")
        return arrived

    async def say(self, key: str, /, **arguments: Argument) -> None:
        """One of the adapter's own sentences, as a notice."""
        await self.notice(Message((await self._words()).lines(key, **arguments)))

    async def has_role(self, role: str) -> bool:
        return False

    async def ask(self, box: Box) -> None:
        if self._shared.replies.may_reply(self._place, self._user.id):
            self._queue_prompt(box, reopening=self._chatting)

    async def is_admin(self) -> bool:
        return await self._shared.permissions.is_admin(self._place, self._user.id)

    async def obstacles(self) -> Collection[Obstacle]:
        return await self._shared.permissions.obstacles(self._place)

    def _queue(self, message: Message, *, urgent: bool, passing: bool = False) -> None:
        key, job = (self._place, self._user.id, message.text), partial(self._post, message, passing)
        self._shared.replies.add(self._place.chat, key, job, urgent=urgent)

    def _queue_prompt(self, box: Box, *, reopening: bool) -> None:
        key, job = ("ask", self._place, self._user.id), partial(self._ask, box, reopening)
        self._shared.replies.add(self._place.chat, key, job, urgent=True)

    async def _post(self, message: Message, passing: bool = False) -> None:
        shared, place = self._shared, self._place
        posts = await self._ephemeral_posts(message)
        if posts and await self._post_ephemeral(posts):
            if message.box and self._uses_box and await self._opens_boxes():
                self._queue_prompt(message.box, reopening=True)
            return
        for post in await self._posts_for(message):
            sent = await shared.poster.post(place, post, reply=True, quoting=self._quoting)
            if sent and (passing or message.kind in _FOR_THIS_TURN):
                shared.outlet.aside(Topic.of(sent), sent.id, to_read=True)
            elif sent and message.buttons:
                shared.outlet.menu(Topic.of(sent), sent.id)

    async def _ephemeral_posts(self, message: Message) -> list[Post]:
        """Nothing if it has to go in the sure way. An ephemeral post never holds the reply box."""
        if message.kind not in _PERSONAL or message.file or not self._has_name:
            return []
        hearing = await self._shared.permissions.hearing(self._place) if message.box else None
        if hearing is Hearing.DEAF and message.kind is not Kind.HINT:
            return []
        shown_as = Hearing.HEARS if hearing is Hearing.HEARS else Hearing.LIKELY
        return lay_out(message, await self._words(), shown_as, self._shared.client.username)

    async def _post_ephemeral(self, posts: list[Post]) -> bool:
        """Whether they have all gone."""
        place, ephemerals = self._place, self._shared.outlet.ephemerals
        parameters = await ephemerals.parameters(place, self._user.id, self._cause)
        if parameters is None:
            return False
        try:
            for post in posts:
                sent = await self._shared.poster.post(place, post, reply=True, ephemeral=parameters)
                if sent and not ephemeral_id(sent):
                    # Everyone can see it, with nothing to say whom it is for.
                    ephemerals.ignored()
                    await self._shared.poster.delete(sent.chat.id, sent.id)
                    return False
        except TryLater:
            raise
        except Undelivered:
            ephemerals.refused(place, self._cause)
            return False
        return True

    async def _opens_boxes(self) -> bool:
        permissions = self._shared.permissions
        return permissions.is_deaf(self._place) and not await permissions.is_forum(self._place)

    async def _post_privately(self, message: Message) -> bool:
        """Telegram refuses this until the user has started the bot."""
        place = self._place if self._place.is_private else Topic(self._user.id)
        try:
            for post in await self._shared.outlet.posts_for(place, message, await self._words()):
                await self._shared.poster.post(place, post, reply=True)
        except Undelivered:
            return False
        return True

    async def _posts_for(self, message: Message) -> list[Post]:
        words, quoted = await self._words(), str(self._user.id) if self._quoting else None
        personal = self._personal(message, words)
        return await self._shared.outlet.posts_for(self._place, personal, words, quoted)

    async def _words(self) -> Words:
        return await self._shared.outlet.words(self._place.address, self._user.language_code)

    async def _ask(self, box: Box, reopening: bool) -> None:
        """What is typed into a box that was only reopened may be chatter, as in the first."""
        user, words = str(self._user.id), await self._words()
        box = replace(box, users=(user,))
        again = reopening or self._replied
        if self._quoting or self._place.is_private:
            post = prompt(box, words, None, user, again=again)
        else:
            post = prompt(box, words, Mention(self._user.full_name, user), None, again=again)
        sent = await self._shared.poster.post(self._place, post, reply=True, quoting=self._quoting)
        if sent and not reopening:
            self._shared.prompts[sent.chat.id, sent.id, self._user.id] = box.data
        if sent and (key := read_key(box.data)) and key.prompt is not None:  # it is for a move
            self._shared.outlet.aside(Topic.of(sent), sent.id, to_read=False)

    def _personal(self, message: Message, words: Words) -> Message:
        """Everyone will see it, so open its box for the asker alone, and say whom it is for."""
        name, user = self._user.full_name, str(self._user.id)
        if message.box:
            message = replace(message, box=replace(message.box, users=(user,)))
        named = not message.box and f" {name}" in message.text.partition("\n")[0]
        if self._quoting or self._place.is_private or named:
            return message
        who = Mention(name, user) if message.box else Text(name)  # the mention aims the box
        return replace(message, lines=(words.line("telegram-for", name=who), *message.lines))


class TypedResponder(_Responder):
    def __init__(
        self,
        shared: Shared,
        message: telegram.Message,
        user: User,
        *,
        quiet: bool,
        chatting: bool = False,
    ) -> None:
        super().__init__(shared, Topic.of(message), user, message.id or None)
        self._quiet = quiet
        self._chatting = chatting
        self._posted_as = message.sender_chat
        self._has_name, self._uses_box = not message.sender_chat, True
        quoted = message.reply_to_message
        self._replied = bool(quoted and not quoted.forum_topic_created)
        if number := ephemeral_id(message):
            self._cause = Cause(steady(shared.clock)(), message=number)

    async def notice(self, message: Message) -> None:
        if not self._quiet:
            await super().notice(message)

    async def offer_claim(self) -> None:
        message, replies = anonymous.offer(await self._words()), self._shared.replies
        if not self._quiet and replies.may_notice(self._place, self._user.id, "", on_turn=True):
            self._queue(message, urgent=True, passing=True)

    async def confide(self, message: Message) -> bool:
        return not self._posted_as and await super().confide(message)

    async def is_admin(self) -> bool:
        if self._posted_as:  # only a group's own admins can post under its name
            return self._posted_as.id == self._place.chat
        return await super().is_admin()


class PressResponder(_Responder):
    def __init__(self, shared: Shared, place: Topic, query: CallbackQuery) -> None:
        super().__init__(shared, place, query.from_user, None)
        self._query = query
        self._cause = Cause(steady(shared.clock)(), press=query.id)
        self._uses_box = query.data == anonymous.CLAIM  # its move was typed
        self._answered = False
        key = read_key(query.data or "")
        seconds = _LINK_WAIT_SECONDS if key and key.command == "own" else _TOAST_WAIT_SECONDS
        self._alarm = shared.clock.call_later(seconds, self.finish)

    def finish(self) -> None:
        self._answer(None)

    def lead(self, way: Way) -> bool:
        """The answer to a press may be a link to the bot's own chat, which the app then opens."""
        if self._answered or way.link is None:
            return False
        self._answer(None, way.link)
        return True

    async def notice(self, message: Message) -> None:
        text = message.text
        fits = markup.length(text) <= CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
        linked = any(isinstance(span, Url) for line in message.lines for span in line)
        more = (
            (message.box and self._uses_box) or message.buttons or message.picture or message.file
        )
        if self._answered or not fits or linked or more:
            await super().notice(message)
        else:
            self._answer(text)

    async def replace(self, message: Message) -> None:
        earlier = self._query.message
        if not isinstance(earlier, telegram.Message):
            await self.reply(message)
            return
        if number := ephemeral_id(earlier):
            job = partial(self._rewrite_ephemeral, earlier, number, message)
        else:
            job = partial(self._rewrite, earlier, message)
        key = ("replace", earlier.id or (self._user.id, number))
        self._shared.replies.add(self._place.chat, key, job, urgent=message.kind is Kind.TIP)

    async def _rewrite_ephemeral(
        self, earlier: telegram.Message, number: int, message: Message
    ) -> None:
        poster, chat, user = self._shared.poster, self._place.chat, self._user.id
        posts = await self._ephemeral_posts(message)
        if len(posts) == 1 and not (message.picture or earlier.photo):
            with suppress(MessageGone, NotAllowed):
                await poster.edit_ephemeral(chat, user, number, posts[0])
                return
        await self._post(message)
        await poster.delete_ephemeral(chat, user, number)

    async def _rewrite(self, earlier: telegram.Message, message: Message) -> None:
        poster, chat = self._shared.poster, self._place.chat
        posts = await self._posts_for(message)
        # An edit can give a message a picture, but cannot take one away.
        if len(posts) == 1 and (message.picture or not earlier.photo):
            with suppress(MessageGone, NotAllowed):
                await poster.edit(chat, earlier.id, posts[0], reply=True)
                if message.buttons and message.kind not in _FOR_THIS_TURN:
                    self._shared.outlet.menu(self._place, earlier.id)
                return
        await self._post(message)
        await poster.delete(chat, earlier.id)

    def _answer(self, text: str | None, link: str | None = None) -> None:
        if not self._answered:
            self._answered = True
            self._alarm.cancel()
            self._shared.replies.tasks.start(self._send_answer(text, link))

    async def _send_answer(self, text: str | None, link: str | None) -> None:
        alert = len(text or "") > _MOST_IN_TOAST
        with suppress(TelegramError):  # most likely too late, and the app stops waiting by itself
            await self._shared.client.answer_callback_query(
                self._query.id, text, alert or None, link
            )
