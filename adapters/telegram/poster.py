"""Posting and editing within the limits, with Telegram's errors put as the bot knows them."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, Final, TypeVar

import telegram
from cachetools import TTLCache
from telegram import Bot, ForceReply, InputMediaPhoto, LinkPreviewOptions, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from adapters.telegram import client as api
from adapters.telegram import markup
from adapters.telegram.client import PLATFORM, describe, log, says
from adapters.telegram.ephemeral import Parameters
from adapters.telegram.layout import Post
from adapters.telegram.limits import Limits
from adapters.telegram.places import Topic
from bot.ports import Inlet, MessageGone, NotAllowed, PlaceGone, TryLater, Undelivered
from bot.ports.clock import Clock, steady

_T = TypeVar("_T")
_NO_PREVIEW: Final = LinkPreviewOptions(is_disabled=True)
_NO_RIGHTS: Final = ("rights", "_forbidden", "topic_closed", "restricted", "write access")
_BAD_MARKUP: Final = ("parse entities", "tg-time")
_GONE: Final = (
    *("chat not found", "thread not found", "topic_deleted", "chat was deleted", "deactivated"),
    *("bot was kicked", "bot was blocked", "bot is not a member", "can't initiate"),
)
_MOST_CHATS: Final = 20_000
_TEXT_ONLY_SECONDS: Final = 120  # then a picture is tried again, in case they are now allowed


class Poster:
    def __init__(self, client: Bot, inlet: Inlet, limits: Limits, clock: Clock) -> None:
        self._client = client
        self._inlet = inlet
        self._limits = limits
        self._text_only = TTLCache[int, bool, float](_MOST_CHATS, _TEXT_ONLY_SECONDS, steady(clock))
        self._counts_down = True  # a server before Bot API 9.5 refuses that tag

    async def post(
        self,
        place: Topic,
        post: Post,
        *,
        reply: bool,
        quoting: int | None = None,
        ephemeral: Parameters | None = None,
    ) -> telegram.Message | None:
        """None if the post was only a picture, and pictures are not allowed."""
        await self._limits.spend(place.chat, reply=reply)
        try:
            with self._translated(place.chat, Undelivered):
                return await self._understood(partial(self._post, place, quoting, ephemeral), post)
        except ChatMigrated as move:
            await self._inlet.moved(PLATFORM, str(place.chat), str(move.new_chat_id))
            return await self.post(Topic(move.new_chat_id), post, reply=reply, ephemeral=ephemeral)

    async def edit(self, chat: int, message_id: int, post: Post, *, reply: bool) -> None:
        if isinstance(post.keyboard, ForceReply):
            raise MessageGone("an edit cannot open the reply box")
        await self._limits.spend(chat, reply=reply)
        with self._editing(chat):
            await self._understood(partial(self._edit, chat, message_id), post)

    async def rewrite(self, chat: int, message_id: int, post: Post | None, caption: bool) -> None:
        """Take a post's buttons away, and give it these words. The caller spends the allowance."""
        client = self._client
        with self._editing(chat):
            if post is None:
                await client.edit_message_reply_markup(chat, message_id)
            elif caption:
                await client.edit_message_caption(
                    chat, message_id, caption=post.html, parse_mode=ParseMode.HTML
                )
            else:
                await self._edit(chat, message_id, post)

    async def edit_ephemeral(self, chat: int, user: int, number: int, post: Post) -> None:
        await self._limits.spend(chat, reply=True)
        words = {"text": post.html, "parse_mode": ParseMode.HTML, "reply_markup": post.keyboard}
        call = {**_ephemeral(chat, user, number), **words, "link_preview_options": _NO_PREVIEW}
        with self._editing(chat):
            await self._client.do_api_request("editEphemeralMessageText", call)

    async def delete_ephemeral(self, chat: int, user: int, number: int) -> None:
        with suppress(TelegramError), api.reading_answer():
            call = _ephemeral(chat, user, number)
            await self._client.do_api_request("deleteEphemeralMessage", call)

    async def delete(self, chat: int, message_id: int) -> None:
        """Like `remove`, where a failure does not matter."""
        with suppress(Undelivered):
            await self.remove(chat, message_id)

    async def remove(self, chat: int, message_id: int) -> None:
        """Deleting has limits of its own, so a 429 here holds up no post."""
        try:
            with api.reading_answer():
                await self._client.delete_message(chat, message_id)
        except RetryAfter as error:
            raise TryLater(api.seconds_asked(error)) from None
        except (BadRequest, Forbidden, ChatMigrated) as error:
            raise (NotAllowed if says(error, "can't be deleted") else MessageGone)() from None
        except TelegramError:
            raise TryLater from None

    async def _understood(self, call: Callable[[Post], Awaitable[_T]], post: Post) -> _T:
        """The call, without countdowns if this server does not know them."""
        plain = replace(post, html=markup.without_countdowns(post.html))
        if self._counts_down and plain.html != post.html:
            try:
                return await call(post)
            except BadRequest as error:
                if not says(error, *_BAD_MARKUP):
                    raise
                self._counts_down = False
        return await call(plain)

    async def _post(
        self, place: Topic, quoting: int | None, ephemeral: Parameters | None, post: Post
    ) -> telegram.Message | None:
        """If a file or a picture is refused, whatever the reason, the words are tried alone."""
        client, chat, refusal = self._client, place.chat, None
        quote = ReplyParameters(quoting, allow_sending_without_reply=True) if quoting else None
        how: dict[str, Any] = {
            "message_thread_id": place.topic,
            "reply_parameters": quote,
            "disable_notification": not post.sounds,
            "parse_mode": ParseMode.HTML,
            "reply_markup": post.keyboard,
            "api_kwargs": ephemeral,
        }
        try:
            if file := post.document:
                return await client.send_document(chat, file.content, filename=file.name, **how)
            if post.photo and chat not in self._text_only:
                caption = post.html or None
                return await client.send_photo(
                    chat, post.photo, caption, filename="board.png", **how
                )
        except (BadRequest, Forbidden) as error:
            if ephemeral or says(error, *_BAD_MARKUP):  # which says nothing about pictures
                raise
            refusal = error
        if not post.html:
            return None
        sent = await client.send_message(chat, post.html, link_preview_options=_NO_PREVIEW, **how)
        if refusal and post.photo:
            self._text_only[chat] = True
        if refusal and not says(refusal, *_NO_RIGHTS):
            log.warning("An upload was refused (%s), so only its words went.", describe(refusal))
        return sent

    async def _edit(self, chat: int, message_id: int, post: Post) -> None:
        """If pictures are not allowed, only the words change."""
        keyboard = None if isinstance(post.keyboard, ForceReply) else post.keyboard
        if post.photo and chat not in self._text_only:
            media = InputMediaPhoto(post.photo, post.html, ParseMode.HTML, filename="board.png")
            try:
                await self._client.edit_message_media(
                    media, chat, message_id, reply_markup=keyboard
                )
                return
            except BadRequest as error:
                if not says(error, *_NO_RIGHTS):
                    raise
                self._text_only[chat] = True
        await self._client.edit_message_text(
            post.html,
            chat,
            message_id,
            parse_mode=ParseMode.HTML,
            reply_markup=keyboard,
            link_preview_options=_NO_PREVIEW,
        )

    @contextmanager
    def _editing(self, chat: int) -> Iterator[None]:
        with self._translated(chat, MessageGone):
            try:
                yield
            except ChatMigrated:
                raise MessageGone("the group became a supergroup") from None
            except BadRequest as error:
                if not says(error, "not modified"):
                    raise

    @contextmanager
    def _translated(self, chat: int, unknown: type[Undelivered]) -> Iterator[None]:
        try:
            with api.reading_answer():
                yield
        except ChatMigrated:
            raise
        except RetryAfter as error:
            seconds = api.seconds_asked(error)
            self._limits.bar(chat, seconds)
            raise TryLater(seconds) from None
        except (BadRequest, Forbidden, api.Unreadable) as error:
            raise _meaning(error, unknown)(describe(error)) from None
        except TelegramError as error:
            log.debug("A message did not get through: %s", describe(error))
            raise TryLater from None


def _ephemeral(chat: int, user: int, number: int) -> Parameters:
    return {"chat_id": chat, "receiver_user_id": user, "ephemeral_message_id": number}


def _meaning(refusal: TelegramError, unknown: type[Undelivered]) -> type[Undelivered]:
    """Closing a table cannot be undone, so it takes words that we know."""
    if says(refusal, *_GONE):
        return PlaceGone
    return NotAllowed if isinstance(refusal, Forbidden) or says(refusal, *_NO_RIGHTS) else unknown
