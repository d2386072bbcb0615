"""/privacy and /forget."""

import json
from collections.abc import Sequence
from typing import Final
from zlib import crc32

from bot.browser.access import is_class
from bot.challenges.exporting import describe
from bot.commands.command import anyone, command
from bot.commands.keeping import PROGRESS
from bot.commands.naming import NAME_OPTION, children_of, find_child, reference
from bot.core.refusal import Refusal
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Button, CommandName, File, Message, Style
from bot.messages.words import Argument
from bot.ports import BROWSER, Option, Person
from bot.request import Request
from bot.roster import register

EXPORT, ME, CHAT, KEEP = "export", "me", "chat", "keep"
_CODE_SECONDS: Final = 600  # a code is good for between one and two of these


@command("privacy", who=anyone)
async def privacy(request: Request) -> None:
    lines = request.words.lines("privacy", days=request.services.retention.keep_days)
    if await _teacher_decides(request):
        lines = lines[:-1] + request.words.lines("privacy-in-class")  # in place of "erases it now"
    elif request.address.platform != BROWSER:
        lines += request.words.lines("privacy-on-register")
    request.replies.show(Message(lines, ((_button(request, EXPORT), _button(request, ME)),)))


async def _admin_for_the_chat(request: Request) -> None:
    if request.text.lower().split()[:1] == [CHAT] and not await request.asker.runs_chat():
        raise Refusal("forget", "not-admin")


@command("forget", Option("what", (EXPORT, ME, CHAT)), NAME_OPTION, who=_admin_for_the_chat)
async def forget(request: Request) -> None:
    what, _, code = " ".join(request.text.lower().split()).partition(" ")
    words = request.words
    if what == EXPORT:
        await _export(request)
    elif what == ME and await _teacher_decides(request):
        await _ask_teacher(request, code)
    elif what in (ME, CHAT):
        await _erase(request, what, code)
    elif what == KEEP:
        request.replies.show(Message(words.lines("forget-kept")), replacing=request.pressed)
    else:
        children = await children_of(request)
        child, rest = find_child(request.text, children)
        await (_erase_guest(request, child, rest) if child else _offer(request, children))


async def _offer(request: Request, children: Sequence[Person]) -> None:
    words, admin = request.words, await request.asker.runs_chat()
    lines = words.lines("forget") + (words.lines("forget.admin") if admin else ())
    if await _teacher_decides(request):
        lines = lines[:1] + words.lines("privacy-in-class")
    guests = [
        button(words.text("button-guest-forget", name=child.name), Key("forget", reference(child)))
        for child in children
    ]
    chat = [(_button(request, CHAT),)] if admin else []
    buttons = ((_button(request, EXPORT), _button(request, ME)), *rows(guests, 3), *chat)
    request.replies.show(Message(lines, buttons))


async def _export(request: Request) -> None:
    archive, words = request.store.archive, request.words
    people = await archive.people_of(request.address.platform, request.sender.id)
    if not people:
        request.replies.show(Message(words.lines("forget-nothing")))
        return
    request.memory.allowances.large.spend(request)
    chats = [await archive.export(person, describe) for person in people]
    file = File("sumhill-data.json", json.dumps({"chats": chats}, ensure_ascii=False).encode())
    request.replies.confide(Message(words.lines("forget-exported", chats=len(chats)), file=file))


async def _erase(request: Request, what: str, code: str) -> None:
    retention, address, words = request.services.retention, request.address, request.words
    community = await request.asker.community()
    user = request.sender.id if what == ME else request.account[1]
    if not await _confirmed(request, what, code, f"forget-{what}"):
        return
    if what == ME:
        classes = await register.places_of(request.store, address.platform, user)
        await retention.erase_account(address.platform, user)
        for each in classes if address.platform != BROWSER else ():
            await register.note_gone(request.store, each)
            request.lessons.redraw(each)
    else:
        await retention.erase_chat(address.platform, address.community, community)
    practice = request.memory.practice
    for place, reader in list(practice):
        if (reader == user) if what == ME else (place.community == address.community):
            del practice[place, reader]
    request.replies.show(Message(words.lines(f"forget-{what}.done")), replacing=request.pressed)


async def _teacher_decides(request: Request) -> bool:
    """Discord's and Telegram's terms give everyone the right to be erased at once."""
    return is_class(request.address) and not await request.asker.is_teacher()


async def _ask_teacher(request: Request, code: str) -> None:
    store, community, words = request.store, await request.asker.community(), request.words
    person = await request.asker.person()
    before = (await store.choices(community, person.id, register.SCOPE)).get(register.ERASING)
    if before == register.DECLINED and not code:
        request.replies.show(Message(words.lines("forget-asked.declined")))
    if before == register.ASKED or await _confirmed(request, ME, code, "forget-ask"):
        await register.note(store, community, person.id, {register.ERASING: register.ASKED})
        request.lessons.redraw(community)
        asked = Message(words.lines("forget-asked"), ((_button(request, EXPORT),),))
        request.replies.show(asked, replacing=request.pressed)


async def _erase_guest(request: Request, child: Person, text: str) -> None:
    """All of her, or only her progress."""
    code, what, key = text.lower(), reference(child), "forget-guest"
    if only_progress := code.startswith(PROGRESS):
        code, what, key = code.removeprefix(PROGRESS), f"{what} {PROGRESS}", "forget-progress"
    if not await _confirmed(request, what, code.strip(), key, name=child.name):
        return
    if only_progress:
        await request.store.set_recorded(child.id, False)
    else:
        await request.services.retention.erase_child(child.id)
    lines = request.words.lines(f"{key}.done", name=child.name)
    request.replies.show(Message(lines), replacing=request.pressed)


async def _confirmed(
    request: Request, what: str, code: str, question: str, **facts: Argument
) -> bool:
    """If not, it asks.

    Where replies are public, anyone can press the button, and for ever. So it carries a code
    that is right only for whoever asked, and only for a while.
    """
    community, period = await request.asker.community(), int(request.now // _CODE_SECONDS)
    codes = [_code(what, request.account[1], community, each) for each in (period, period - 1)]
    if code in codes:
        request.memory.allowances.large.spend(request)  # erasing rewrites the file's names
        return True
    key, words = Key("forget", f"{what} {codes[0]}"), request.words
    lines = words.lines(question, confirm=CommandName(key.typed), **facts)
    sure = button(words.text(f"{question}.sure"), key, Style.DANGER)
    request.replies.show(Message(lines, ((_button(request, KEEP), sure),)))
    return False


def _code(*parts: object) -> str:
    """It guards against a slip, and is no secret: the sender can only erase what is theirs."""
    return f"{crc32(repr(parts).encode()) % 1_000_000:06}"


def _button(request: Request, what: str) -> Button:
    return button(request.words.text(f"button-forget-{what}"), Key("forget", what))
