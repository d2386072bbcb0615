"""/privacy and /forget."""

import json
from typing import Final
from zlib import crc32

from bot.commands.command import anyone, command
from bot.core.refusal import Refusal
from bot.messages.button_data import Key
from bot.messages.layout import button
from bot.messages.structure import Button, CommandName, File, Message, Style
from bot.ports import Option
from bot.request import Request

EXPORT, ME, CHAT, KEEP = "export", "me", "chat", "keep"
_CODE_SECONDS: Final = 600  # a code is good for between one and two of these


@command("privacy", who=anyone)
async def privacy(request: Request) -> None:
    lines = request.words.lines("privacy", days=request.services.retention.keep_days)
    request.replies.show(Message(lines, ((_button(request, EXPORT), _button(request, ME)),)))


async def _admin_for_the_chat(request: Request) -> None:
    if request.text.lower().split()[:1] == [CHAT] and not await request.responder.is_admin():
        raise Refusal("forget", "not-admin")


@command("forget", Option("what", (EXPORT, ME, CHAT)), who=_admin_for_the_chat)
async def forget(request: Request) -> None:
    what, _, code = " ".join(request.text.lower().split()).partition(" ")
    words = request.words
    if what == EXPORT:
        await _export(request)
    elif what in (ME, CHAT):
        await _erase(request, what, code)
    elif what == KEEP:
        request.replies.show(Message(words.lines("forget-kept")), replacing=request.pressed)
    else:
        lines = words.lines("forget")
        buttons = [(_button(request, EXPORT), _button(request, ME))]
        if await request.responder.is_admin():
            offer = (_button(request, CHAT),)
            request.replies.show(Message(lines + words.lines("forget.admin"), (*buttons, offer)))
        else:
            request.replies.show(Message(lines, tuple(buttons)))


async def _export(request: Request) -> None:
    archive, words = request.store.archive, request.words
    people = await archive.people_of(request.address.platform, request.sender.id)
    if not people:
        request.replies.show(Message(words.lines("forget-nothing")))
        return
    request.memory.allowances.large.spend(request)
    chats = [await archive.export(person) for person in people]
    file = File("sumhill-data.json", json.dumps({"chats": chats}, ensure_ascii=False).encode())
    request.replies.confide(Message(words.lines("forget-exported", chats=len(chats)), file=file))


async def _erase(request: Request, what: str, code: str) -> None:
    retention, address, words = request.services.retention, request.address, request.words
    community = await request.asker.community()
    user = request.sender.id if what == ME else request.account[1]
    # Where replies are public, anyone can press the button, and for ever. So it carries a code
    # that is right only for whoever asked, and only for a while.
    period = int(request.now // _CODE_SECONDS)
    codes = [_code(what, user, community, each) for each in (period, period - 1)]
    if code not in codes:
        key = Key("forget", f"{what} {codes[0]}")
        lines = words.lines(f"forget-{what}", confirm=CommandName(key.typed))
        sure = button(words.text(f"forget-{what}.sure"), key, Style.DANGER)
        request.replies.show(Message(lines, ((_button(request, KEEP), sure),)))
        return
    request.memory.allowances.large.spend(request)  # erasing rewrites the file's names
    if what == ME:
        await retention.erase_account(address.platform, user)
    else:
        await retention.erase_chat(address.platform, address.community, community)
    practice = request.memory.practice
    for place, reader in list(practice):
        if (reader == user) if what == ME else (place.community == address.community):
            del practice[place, reader]
    request.replies.show(Message(words.lines(f"forget-{what}.done")), replacing=request.pressed)


def _code(*parts: object) -> str:
    """It guards against a slip, and is no secret: the sender can only erase what is theirs."""
    return f"{crc32(repr(parts).encode()) % 1_000_000:06}"


def _button(request: Request, what: str) -> Button:
    return button(request.words.text(f"button-forget-{what}"), Key("forget", what))
