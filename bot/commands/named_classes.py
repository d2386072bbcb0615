"""/classes. Each button is a word after it, and then the class that it is about."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Final

from bot.commands import bringing
from bot.commands.command import command, wants_box
from bot.commands.teachers import own, taught_by
from bot.core.refusal import Refusal
from bot.messages.button_data import Key
from bot.messages.channel import Channel
from bot.messages.layout import button, joined, rows
from bot.messages.names import tidy_name
from bot.messages.structure import Box, Button, Line, Message, Style
from bot.ports import BROWSER, Option, Rooms, Takes
from bot.ports.classes import Class
from bot.request import Request
from bot.roster import register
from bot.service.chats import PUPILS
from bot.service.teaching import Teaching, let_teach

MOST_CLASSES: Final = 50  # in one chat, besides its own
_ON_A_PAGE: Final = 6
_ASK: Final = "#ask"
_NEW, _RENAME, _PUPILS, _PAGE, _SURE = "new", "rename", "pupils", "page", "sure"
_PUPILS_ROLE: Final = re.compile(r"(?:^|\s)pupils (\d{1,24})$", re.IGNORECASE)
_WHICH: Final = re.compile(r"#(\d{1,18})(?:\s+|$)")


async def _teacher_of_any(request: Request) -> None:
    asker = request.asker
    if await asker.is_teacher() or await asker.has_teachers_role((await asker.class_()).chat):
        return
    if not await taught_by(request):
        raise Refusal("not-teacher")


@command(
    "classes",
    Option(_NEW, named=True),
    Option(_RENAME, named=True),
    Option(_PUPILS, named=True, takes=Takes.ROLE),
    who=_teacher_of_any,
    asks=_ASK,
)
async def classes(request: Request) -> None:
    role = _PUPILS_ROLE.search(request.text)
    word, _, text = _PUPILS_ROLE.sub("", request.text).strip().partition(" ")
    word, which = word.lower(), _WHICH.match(text)
    if role and role[1] == request.address.community:
        raise Refusal("classes", "everyone")
    if word == _NEW:
        await _new(request, text)
    elif word in _CHANGES or word == "show":
        class_ = await _meant(request, int(which[1]) if which else None)
        text = text[which.end() :] if which else text
        if word != "show":
            await own(request, class_)
            if await _CHANGES[word](request, class_, text):
                return
        if not role:
            await _show(request, await request.chats.class_(class_.id))
            return
    elif word not in ("", _PAGE):
        raise Refusal("classes", "unclear")
    if wants_box(request):
        return
    here = await request.asker.class_()
    if role:
        await own(request, here)
        await request.chats.choose(here.id, {PUPILS: role[1]})
    if word == _PAGE or not await request.asker.teaches(here):
        await _list(request, int(text) if text.isdecimal() and len(text) < 4 else 0)
    else:
        await _show(request, here)


async def _meant(request: Request, id: int | None) -> Class:
    """Another teacher's class and one that has gone are refused alike."""
    id = id or await request.asker.community()
    for class_ in await taught_by(request):
        if class_.id == id:
            return class_
    raise Refusal("classes", "not-yours")


async def _show(request: Request, class_: Class) -> None:
    words, here = request.words, await request.asker.class_()
    lines = [await _line(request, class_)]
    has_role = bool((await request.chats.options(class_.id)).get(PUPILS))
    in_channels, owned = _has_channels(request), await request.asker.owns(class_)
    if has_role:
        lines += words.lines("classes-role")
    elif class_.parent:
        lines += words.lines("classes-no-role") if owned else ()
    elif in_channels:
        lines += words.lines("classes-about")
    others = [each for each in await taught_by(request) if each != class_]
    offered = {
        _RENAME: True,
        "bring": bool(others),
        "no-role": has_role,
        "move": bool(class_.parent) and not here.parent,
        "delete": bool(class_.parent),
    }
    buttons = [_button(request, word, class_) for word, apt in offered.items() if apt and owned]
    if others:
        buttons.append(button(words.text("button-classes.all"), Key("classes", f"{_PAGE} 0")))
    buttons += await _offer_new(request)
    request.replies.show(Message(tuple(lines), rows(buttons)), replacing=request.pressed)


async def _list(request: Request, page: int) -> None:
    words, theirs = request.words, await taught_by(request)
    start = page * _ON_A_PAGE if page * _ON_A_PAGE < len(theirs) else 0
    shown = theirs[start : start + _ON_A_PAGE]
    lines = [*words.lines("classes-yours" if theirs else "classes-none")]
    lines += [await _line(request, each) for each in shown]
    buttons = [button(bringing.name_of(request, c), Key("classes", f"show #{c.id}")) for c in shown]
    last = await _offer_new(request)
    if len(theirs) > _ON_A_PAGE:
        more = Key("classes", f"{_PAGE} {start // _ON_A_PAGE + 1}")
        last.append(button(words.text("button-classes.more"), more))
    message = Message(tuple(lines), (*rows(buttons), *rows(last)))
    request.replies.show(message, replacing=request.pressed)


async def _line(request: Request, class_: Class) -> Line:
    words, count = request.words, len(await register.pupils(request.store, class_.id))
    line = words.line("classes-class", name=bringing.name_of(request, class_), count=count)
    return joined([line, (Channel("", class_.channel),) if class_.channel else ()])


def _button(request: Request, word: str, class_: Class) -> Button:
    label, asks = request.words.text(f"button-classes.{word}"), word == _RENAME
    return button(
        label, Key("classes", f"{word} #{class_.id} {_ASK * asks}".strip()), opens_box=asks
    )


async def _offer_new(request: Request) -> list[Button]:
    with suppress(Refusal):
        await _may_found(request)
        label = request.words.text("button-classes.new")
        return [button(label, Key("classes", f"{_NEW} {_ASK}"), Style.PRIMARY, opens_box=True)]
    return []


def _has_channels(request: Request) -> bool:
    platform = request.address.platform
    return platform != BROWSER and isinstance(request.services.outlets.get(platform), Rooms)


async def _may_found(request: Request) -> None:
    asker = request.asker
    here = await asker.class_()
    if not (await request.responder.is_admin() or await asker.has_teachers_role(here.chat)):
        raise Refusal("not-teacher")
    await _channel_is_free(request)


async def _channel_is_free(request: Request) -> None:
    outlet, here = (
        request.services.outlets.get(request.address.platform),
        await request.asker.class_(),
    )
    if not (_has_channels(request) and isinstance(outlet, Rooms)):
        raise Refusal("classes", "one-only")
    if here.parent:
        raise Refusal("classes", "channel-taken")
    if not await outlet.can_open(request.address):
        raise Refusal("classes", "not-a-channel")
    if request.at.loaded or request.lessons.around(request.address):
        raise Refusal("classes", "busy")
    taught_here = await request.store.lesson(await request.asker.place())
    if taught_here and not await request.asker.is_teacher():
        raise Refusal("classes", "channel-taken")


def _ask_name(request: Request, text: str) -> None:
    words, data = request.words, str(Key("classes", text))
    title, label, example = (
        words.text(f"classes-box.{part}") for part in ("title", "label", "example")
    )
    request.replies.ask(Box(title, label, example, data, (request.sender.id,), only_words=True))


def _name(text: str, others: Sequence[Class]) -> str:
    name = tidy_name(text.strip('"“”«»'))
    if not name:
        raise Refusal("classes", "unclear")
    if name.casefold() in ((each.name or "").casefold() for each in others):
        raise Refusal("classes", "name-taken")
    return name


async def _new(request: Request, text: str) -> None:
    await _may_found(request)
    if wants_box(request):
        _ask_name(request, _NEW)
        return
    store, asker, sender = request.store, request.asker, request.sender
    known = await store.classes.beside(await asker.community())
    if len(known) > MOST_CLASSES:
        raise Refusal("classes", "too-many", most=MOST_CLASSES)
    name = _name(text.partition(f" {_RENAME} ")[0], known)
    request.memory.allowances.large.spend(request)
    place = await store.classes.add(known[0].id, name, request.address)
    request.chats.evict()
    if await asker.has_teachers_role(known[0].id):
        await let_teach(request.services, place, sender.id, Teaching.FOUNDER)
    request.replies.notice("classes-made", name=name)


async def _rename(request: Request, class_: Class, text: str) -> bool:
    if wants_box(request):
        _ask_name(request, f"{_RENAME} #{class_.id}")
        return True
    others = [
        each for each in await request.store.classes.beside(class_.id) if each.id != class_.id
    ]
    await request.store.classes.rename(class_.id, _name(text, others))
    request.chats.evict()
    return False


async def _no_role(request: Request, class_: Class, text: str) -> bool:
    await request.chats.choose(class_.id, {PUPILS: ""})
    return False


async def _move(request: Request, class_: Class, text: str) -> bool:
    if class_.parent is None:
        raise Refusal("classes", "chats-own")
    if class_ == await request.asker.class_():  # a second tap
        return False
    await _channel_is_free(request)
    if request.services.directory.count_in(class_.id) or await bringing.in_lessons(request, class_):
        raise Refusal("classes", "busy")
    request.memory.allowances.large.spend(request)
    await request.store.classes.move(class_.id, request.address)
    request.chats.evict()
    return False


async def _delete(request: Request, class_: Class, text: str) -> bool:
    words, address, name = request.words, request.address, class_.name or ""
    if class_.parent is None:
        raise Refusal("classes", "chats-own")
    if text == _SURE and request.pressed:
        request.memory.allowances.large.spend(request)
        await request.services.retention.erase_class(address.platform, address.community, class_.id)
        message = Message(words.lines("classes-deleted", name=name))
    else:
        keep = button(words.text("button-classes.keep"), Key("classes", f"show #{class_.id}"))
        sure = Key("classes", f"delete #{class_.id} {_SURE}")
        buttons = (keep, button(words.text("button-classes.sure"), sure, Style.DANGER))
        message = Message(words.lines("classes-delete", name=name), (buttons,))
    request.replies.show(message, replacing=request.pressed)
    return True


# Each returns whether it has replied. If not, the class's page is shown.
_CHANGES: Final[Mapping[str, Callable[[Request, Class, str], Awaitable[bool]]]] = {
    _RENAME: _rename,
    "no-role": _no_role,
    "move": _move,
    "delete": _delete,
    "bring": bringing.bring,
}
