"""Handing each update to the bot, in order within its chat and without waiting for other chats."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Final

import telegram
from telegram import CallbackQuery, Chat, ChatMember, Update, User

from adapters.telegram import anonymous, uploads
from adapters.telegram.client import PLATFORM, log
from adapters.telegram.ephemeral import ephemeral_id
from adapters.telegram.greeter import Greeter
from adapters.telegram.places import Topic
from adapters.telegram.reading import needs_privacy_off, read
from adapters.telegram.responder import PressResponder, Shared, TypedResponder
from bot.ports import LARGEST_UPLOAD, Called, Incoming, Inlet, Pressed, Said, Sender

Work = Callable[[], Awaitable[None]]

# Someone who typed this long ago, while the bot was away, is no longer waiting for a refusal.
_OLD_SECONDS: Final = 60


class Dispatcher:
    def __init__(self, inlet: Inlet, shared: Shared) -> None:
        self._inlet = inlet
        self._shared = shared
        self._greeter = Greeter(inlet, shared)
        self._running: dict[asyncio.Task[None], int] = {}  # to each task's chat
        self._changing: dict[int, asyncio.Task[None]] = {}

    def start(self, update: Update, *, backlog: bool) -> asyncio.Task[None] | None:
        """The task that deals with an update; None if it has nothing for the bot."""
        if update.effective_chat:
            self._shared.permissions.saw(update.effective_chat)
        if update.message:
            return self._message(update.message, backlog)
        if update.callback_query:
            return self._press(update.callback_query)
        if update.my_chat_member:
            return self._membership(update.my_chat_member)
        return None

    async def unchanging(self, chat: int) -> None:
        """Wait out any change to the whole chat, which its later updates are waiting for too."""
        if change := self._changing.get(chat):
            await asyncio.wait([change])

    def _message(self, message: telegram.Message, backlog: bool) -> asyncio.Task[None] | None:
        shared, chat = self._shared, message.chat.id
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            old, new = message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat
            self._greeter.call_off(new)
            shared.outlet.tidier.drop(old)
            return self._change(old, new, partial(self._inlet.moved, PLATFORM, str(old), str(new)))
        if needs_privacy_off(message) and chat < 0:
            shared.permissions.overheard(chat)
        leaver = message.left_chat_member
        user = leaver or message.from_user
        content = read(message, shared.client.bot, shared.prompts)
        if not content or not user:
            return None
        is_start = isinstance(content, Called) and content.name == "start"
        if is_start and self._greeter.answers_start(chat):
            return None
        stamp = message.date.timestamp()
        sender = None if message.sender_chat and not leaver else _sender(user)
        place, language = Topic.of(message), user.language_code
        incoming = Incoming(_event(message), place.address, sender, content, stamp, language)
        quiet = bool(leaver) or (backlog and shared.clock.now() - stamp > _OLD_SECONDS)
        responder = TypedResponder(
            shared, message, user, quiet=quiet, chatting=isinstance(content, Said)
        )
        if sender is None and shared.outlet.claims.hold_back(place, content):
            return self._run(chat, responder.offer_claim)
        return self._run(chat, partial(self._hand_over, message, incoming, responder))

    async def _hand_over(
        self, message: telegram.Message, incoming: Incoming, responder: TypedResponder
    ) -> None:
        called = incoming.content
        if isinstance(called, Called) and (document := uploads.document_with(message, called)):
            file = await uploads.fetch(self._shared.client, document)
            if file is None:  # without its file, the command would mean something else
                await responder.say("telegram-file-unfetched", kilobytes=LARGEST_UPLOAD // 1000)
                return
            incoming = replace(incoming, content=replace(called, file=file))
        await self._inlet.handle(incoming, responder)

    def _press(self, query: CallbackQuery) -> asyncio.Task[None] | None:
        place = Topic.of(query.message) if query.message else Topic(query.from_user.id)
        responder = PressResponder(self._shared, place, query)
        if not query.message or not query.data:
            responder.finish()
            return None
        user, pressed = query.from_user, Pressed(query.data)
        language = user.language_code
        incoming = Incoming(query.id, place.address, _sender(user), pressed, None, language)
        if query.data != anonymous.CLAIM:
            work: Work = partial(self._inlet.handle, incoming, responder)
        elif not self._shared.outlet.claims.is_asking(place):
            work = partial(responder.say, "telegram-claim-late")
        elif move := self._claimed(query, incoming):
            work = partial(self._inlet.handle, move, responder)
        else:
            work = partial(responder.say, "telegram-claim-gone")
        task = self._run(place.chat, work)
        task.add_done_callback(lambda _: responder.finish())
        return task

    def _claimed(self, query: CallbackQuery, press: Incoming) -> Incoming | None:
        """The move that the button's message replies to, as if whoever pressed had typed it."""
        offer, shared = query.message, self._shared
        typed = offer.reply_to_message if isinstance(offer, telegram.Message) else None
        content = typed and typed.sender_chat and read(typed, shared.client.bot, shared.prompts)
        if not typed or not content:
            return None
        if isinstance(content, Said):
            content = replace(content, to_bot=True)  # a quoted message has lost its own quote
        if not anonymous.may_be_move(content):
            return None
        stamp = (typed.edit_date or typed.date).timestamp()
        event = f"{_event(typed)}:{query.from_user.id}"
        return replace(press, id=event, content=content, stamp=stamp)

    def _membership(self, change: telegram.ChatMemberUpdated) -> asyncio.Task[None] | None:
        chat, member = change.chat.id, change.new_chat_member
        self._shared.permissions.changed(chat, member)
        if _is_outside(member):
            self._shared.replies.drop(chat)
            self._shared.outlet.tidier.drop(chat)
            return self._change(chat, chat, partial(self._inlet.removed, PLATFORM, str(chat)))
        if _is_outside(change.old_chat_member) and change.chat.type in (
            Chat.GROUP,
            Chat.SUPERGROUP,
        ):
            language = change.from_user.language_code
            return self._run(chat, partial(self._greeter.greet, chat, language))
        return None

    def _run(self, chat: int, work: Work) -> asyncio.Task[None]:
        change = self._changing.get(chat)
        return self._after([change] if change else [], chat, work)

    def _change(self, old: int, new: int, work: Work) -> asyncio.Task[None]:
        """A change to a whole chat follows all that came before it, and the rest follow it."""
        earlier = [task for task, chat in self._running.items() if chat in (old, new)]
        change = self._after(earlier, new, work)
        for chat in (old, new):
            self._changing[chat] = change
            change.add_done_callback(partial(self._changed, chat))
        return change

    def _changed(self, chat: int, change: asyncio.Task[None]) -> None:
        if self._changing.get(chat) is change:
            del self._changing[chat]

    def _after(
        self, earlier: list[asyncio.Task[None]], chat: int, work: Work
    ) -> asyncio.Task[None]:
        async def run() -> None:
            if earlier:
                await asyncio.wait(earlier)
            try:
                await work()
            except Exception:
                log.exception("An update was dropped because of a bug")

        task = asyncio.create_task(run())
        self._running[task] = chat
        task.add_done_callback(self._running.pop)
        return task


def _event(message: telegram.Message) -> str:
    """The date tells it from a message that another bot's token knew by the same number."""
    number = str(message.id)
    if (ephemeral := ephemeral_id(message)) and message.from_user:
        number = f"{message.from_user.id}.{ephemeral}"
    return f"{message.chat.id}:{number}:{message.date.timestamp():.0f}"


def _is_outside(member: ChatMember) -> bool:
    if isinstance(member, telegram.ChatMemberRestricted):
        return not member.is_member
    return member.status in (ChatMember.LEFT, ChatMember.BANNED)


def _sender(user: User) -> Sender:
    return Sender(str(user.id), user.full_name)
