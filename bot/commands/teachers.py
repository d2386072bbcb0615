"""/teachers: who teaches a class, by role or by name, and who covers it for a day."""

import re
from typing import Final

from bot.commands.command import command
from bot.core.refusal import Refusal
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Mention, Message, Style
from bot.ports import BROWSER, Option, Takes
from bot.ports.classes import Class
from bot.request import Request
from bot.service.chats import TEACHERS
from bot.service.teaching import Teaching, let_teach, stop_teaching, teachers_of

MOST_TEACHERS: Final = 8  # by name, in one class
_TEACHER, _COVER, _REMOVE, _OFF = "teacher", "cover", "remove", "off"
_PERSON: Final = re.compile(r"\b(teacher|cover|remove) (?:<@!?)?(\d{1,24})\b>?")
_ROLE: Final = re.compile(r"(?:<@&)?(\d{1,24})>?")


async def taught_by(request: Request) -> list[Class]:
    """The sender's classes in this chat. An admin has them all."""
    classes = await request.store.classes.beside(await request.asker.community())
    return [each for each in classes if await request.asker.teaches(each)]


async def own(request: Request, class_: Class) -> None:
    if not await request.asker.owns(class_):
        raise Refusal("classes", "cover" if await request.asker.teaches(class_) else "not-yours")


async def _admin_or_teacher(request: Request) -> None:
    """A role is for an admin to name. A class's own teachers may let in others."""
    asker, class_ = request.asker, await request.asker.class_()
    rest = _PERSON.sub("", request.text.lower()).strip()
    if rest == _OFF or _ROLE.fullmatch(rest):
        may = await asker.runs_chat() or (class_.parent and await request.responder.is_admin())
    else:
        may = await asker.is_teacher()
    if not may:
        raise Refusal("teachers", "not-admin")


@command(
    "teachers",
    Option("role", takes=Takes.ROLE),
    Option(_TEACHER, named=True, takes=Takes.USER),
    Option(_COVER, named=True, takes=Takes.USER),
    who=_admin_or_teacher,
)
async def teachers(request: Request) -> None:
    class_, text = await request.asker.class_(), request.text.lower()
    rest = _PERSON.sub("", text).strip()
    role = _ROLE.fullmatch(rest)
    if role and role[1] == request.address.community:  # the role that everyone has
        raise Refusal("teachers", "everyone")
    if role or rest == _OFF:
        await request.chats.choose(class_.id, {TEACHERS: role[1] if role else ""})
    for how, user in _PERSON.findall(text)[:2]:
        await own(request, class_)
        if how == _REMOVE:
            await stop_teaching(request.services, class_.id, user)
        elif request.address.platform != BROWSER:
            await _let_in(
                request, class_, user, Teaching.COVER if how == _COVER else Teaching.NAMED
            )
    await _show(request, class_)


async def _let_in(request: Request, class_: Class, user: str, how: Teaching) -> None:
    services, asker = request.services, request.asker
    known, place = await teachers_of(services, class_.id), await asker.place()
    if how is Teaching.COVER and known.get(user, how) is not how:
        return  # they would lose the class tomorrow
    if user not in known and len(known) >= MOST_TEACHERS:
        raise Refusal("teachers-too-many", most=MOST_TEACHERS)
    # The first teacher by name takes the place of the server's role, by which the sender may teach.
    by_role = how is Teaching.NAMED and await asker.teaching(class_) is Teaching.ROLE
    if by_role and not await asker.runs_chat() and await asker.has_teachers_role(class_.chat):
        await let_teach(services, place, request.sender.id, Teaching.FOUNDER)
    await let_teach(services, place, user, how)
    if person := await request.store.member(class_.id, user):
        await request.store.classes.set_teacher(person.id, True, request.now)


async def _show(request: Request, class_: Class) -> None:
    words, chats = request.words, request.chats
    named = await teachers_of(request.services, class_.id)
    chosen = (await chats.own_options(class_.id)).get(TEACHERS)
    has_own = any(how is not Teaching.COVER for how in named.values())
    if class_.parent and chosen:
        lines = words.lines("teachers-own-role")
    elif has_own:
        lines = words.lines("teachers-named")
    else:
        role = (await chats.options(class_.id)).get(TEACHERS)
        lines = words.lines("teachers-role" if role else "teachers-admins")
    buttons = []
    for number, (user, how) in enumerate(named.items(), 1):
        key = "teachers-one.cover" if how is Teaching.COVER else "teachers-one"
        lines += words.lines(key, number=number, who=Mention(user, user))
        label = words.text("button-teachers-remove", number=number)
        buttons.append(button(label, Key("teachers", f"{_REMOVE} {user}")))
    if not await request.asker.owns(class_):
        buttons = []
    elif class_.name or named:
        lines += words.lines("teachers-how")
    if chosen and await request.responder.is_admin():
        label = words.text("button-classes.no-role" if class_.parent else "button-teachers-off")
        buttons.append(button(label, Key("teachers", _OFF), Style.DANGER))
    request.replies.show(Message(lines, rows(buttons)), replacing=request.pressed)
