"""Posting and editing within the limits, with Telegram's errors put as the bot knows them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

import telegram
from cachetools import TTLCache
from telegram import Bot, ForceReply, InputMediaPhoto, LinkPreviewOptions, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from adapters.telegram.client import PLATFORM, describe, log, says, seconds_asked
from adapters.telegram.layout import Post
from adapters.telegram.limits import Limits
from adapters.telegram.places import Topic
from bot.ports import Inlet, MessageGone, NotAllowed, PlaceGone, TryLater, Undelivered
from bot.ports.clock import Clock

_NO_PREVIEW: Final = LinkPreviewOptions(is_disabled=True)
_NO_RIGHTS: Final = ("rights", "_forbidden", "topic_closed", "restricted")
_GONE: Final = ("chat not found", "thread not found", "topic_deleted", "deactivated")
_MESSAGE_GONE: Final = ("message to edit", "can't be edited", "message_id_invalid")
_MOST_CHATS: Final = 20_000
_TEXT_ONLY_SECONDS: Final = 120  # then a picture is tried again, in case they are now allowed


class Poster:
    def __init__(self, client: Bot, inlet: Inlet, limits: Limits, clock: Clock) -> None:
        self._client = client
        self._inlet = inlet
        self._limits = limits
        self._text_only = TTLCache[int, bool, float](_MOST_CHATS, _TEXT_ONLY_SECONDS, clock.now)

    async def post(
        self, place: Topic, post: Post, *, reply: bool, quoting: int | None = None
    ) -> telegram.Message | None:
        """None if the post was only a picture, and pictures are not allowed."""
        await self._limits.spend(place.chat, reply=reply)
        try:
            with self._translated(place.chat):
                return await self._post(place, post, quoting)
        except ChatMigrated as move:
            await self._inlet.moved(PLATFORM, str(place.chat), str(move.new_chat_id))
            return await self.post(Topic(move.new_chat_id), post, reply=reply)

    async def edit(self, chat: int, message_id: int, post: Post, *, reply: bool) -> None:
        if isinstance(post.keyboard, ForceReply):
            raise MessageGone("an edit cannot open the reply box")
        await self._limits.spend(chat, reply=reply)
        try:
            with self._translated(chat):
                await self._edit(chat, message_id, post)
        except ChatMigrated as move:
            await self._inlet.moved(PLATFORM, str(chat), str(move.new_chat_id))
            raise MessageGone("the group became a supergroup") from None

    async def delete(self, chat: int, message_id: int) -> None:
        """Only ever tidying, so a failure does not matter."""
        with suppress(TelegramError):
            await self._client.delete_message(chat, message_id)

    async def _post(self, place: Topic, post: Post, quoting: int | None) -> telegram.Message | None:
        quote = ReplyParameters(quoting, allow_sending_without_reply=True) if quoting else None
        if post.document:
            try:
                return await self._client.send_document(
                    place.chat,
                    post.document.content,
                    filename=post.document.name,
                    message_thread_id=place.topic,
                    reply_parameters=quote,
                )
            except (BadRequest, Forbidden) as error:
                if not says(error, "document", "docs", "media"):
                    raise
        if post.photo and place.chat not in self._text_only:
            try:
                return await self._client.send_photo(
                    place.chat,
                    post.photo,
                    post.html or None,
                    filename="board.png",
                    parse_mode=ParseMode.HTML,
                    reply_markup=post.keyboard,
                    message_thread_id=place.topic,
                    reply_parameters=quote,
                )
            except (BadRequest, Forbidden) as error:
                if not says(error, "photo", "image", "media"):
                    raise
                self._text_only[place.chat] = True
        if not post.html:
            return None
        return await self._client.send_message(
            place.chat,
            post.html,
            parse_mode=ParseMode.HTML,
            reply_markup=post.keyboard,
            message_thread_id=place.topic,
            reply_parameters=quote,
            link_preview_options=_NO_PREVIEW,
        )

    async def _edit(self, chat: int, message_id: int, post: Post) -> None:
        keyboard = None if isinstance(post.keyboard, ForceReply) else post.keyboard
        try:
            if post.photo and chat not in self._text_only:
                media = InputMediaPhoto(post.photo, post.html, ParseMode.HTML, filename="board.png")
                await self._client.edit_message_media(
                    media, chat, message_id, reply_markup=keyboard
                )
            else:
                await self._client.edit_message_text(
                    post.html,
                    chat,
                    message_id,
                    parse_mode=ParseMode.HTML,
                    reply_markup=keyboard,
                    link_preview_options=_NO_PREVIEW,
                )
        except BadRequest as error:
            if not says(error, "not modified"):
                raise

    @contextmanager
    def _translated(self, chat: int) -> Iterator[None]:
        try:
            yield
        except ChatMigrated:
            raise
        except RetryAfter as error:
            seconds = seconds_asked(error)
            self._limits.bar(chat, seconds)
            raise TryLater(seconds) from None
        except (BadRequest, Forbidden) as error:
            raise _refusal(error) from None
        except TelegramError as error:
            log.debug("A message did not get through: %s", describe(error))
            raise TryLater from None


def _refusal(error: BadRequest | Forbidden) -> Undelivered:
    if says(error, *_NO_RIGHTS):
        return NotAllowed(describe(error))
    if isinstance(error, Forbidden) or says(error, *_GONE):
        return PlaceGone(describe(error))
    if says(error, *_MESSAGE_GONE):
        return MessageGone(describe(error))
    return Undelivered(describe(error))
