"""Bringing pupils into a class from another of the chat's, with their levels and records."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import Final

from bot.commands.teachers import taught_by
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.lessons.stored_lesson import load_lesson
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Button, Line, Message, Style
from bot.ports import Address
from bot.ports.classes import Class
from bot.request import Request
from bot.roster import register

_ON_A_PAGE: Final = 8
_LESSON: Final = "lesson"
# The class that they come from, the page, and who is to come.
_TEXT: Final = re.compile(r"(\d{1,18}) (\d{1,3})(?: (\d{1,18}|lesson))?")


def name_of(request: Request, class_: Class) -> str:
    return class_.name or request.words.text("classes-unnamed")


async def in_lessons(request: Request, class_: Class) -> list[Collection[int]]:
    """The pupils of each lesson that the class is having."""
    lessons = await request.store.open_lessons(request.address.platform)
    return [load_lesson(state).pupils for hall, state in lessons if hall.community == class_.id]


async def bring(request: Request, class_: Class, text: str) -> bool:
    request.memory.allowances.small.spend(request)
    sources = [c for c in await taught_by(request) if c != class_ and await request.asker.owns(c)]
    if not sources:
        raise Refusal("classes", "no-source")
    asked = _TEXT.fullmatch(text)
    source = next((c for c in sources if not asked or c.id == int(asked[1])), None)
    if source is None:
        raise Refusal("classes", "not-yours")
    done: tuple[Line, ...] = ()
    if asked and asked[3]:
        wanted = (
            await _last_here(request, class_, source) if asked[3] == _LESSON else [int(asked[3])]
        )
        done = await _bring(request, class_, source, wanted)
    following = sources[(sources.index(source) + 1) % len(sources)]
    await _offer(request, class_, source, following, int(asked[2]) if asked else 0, done)
    return True


async def _last_here(request: Request, class_: Class, source: Class) -> Collection[int]:
    """The pupils of the last lesson that `source` had in what is now this class's channel."""
    channel = Address(request.address.platform, request.address.community, class_.channel or "")
    state = await request.store.classes.last_lesson(source.id, channel)
    return load_lesson(state).pupils if state else ()


async def _bring(
    request: Request, class_: Class, source: Class, wanted: Collection[int]
) -> tuple[Line, ...]:
    store, services = request.store, request.services
    coming = [each for each in await register.pupils(store, source.id) if each.id in wanted]
    if not coming:  # a second tap
        return ()
    playing = {person for pupils in await in_lessons(request, source) for person in pupils}
    tables = [await services.tables.get(id) for id in await store.archive.open_tables(wanted)]
    playing |= {person for each in tables if not each.table.own for person in each.table.people}
    if busy := next((each for each in coming if each.id in playing), None):
        raise Refusal("classes", "playing", name=busy.name)
    (await register.load(store, class_.id)).need_room(len(coming))
    for game in tables:  # homework may lie open for days, so it is no reason to wait
        if game.table.own and any(each.id == game.table.host for each in coming):
            with suppress(Refusal):  # it has just ended
                await services.tables.act(game.id, actions.Stop(game.table.host), request.now)
    await store.classes.bring([each.id for each in coming], class_.id)
    await services.tables.evict_people([each.id for each in coming])
    for each in coming:  # even if its register is closed
        if here := await store.member(class_.id, each.user):
            await register.note(store, class_.id, here.id, {register.STATUS: register.Status.PUPIL})
    return request.words.lines("classes-brought", count=len(coming), name=coming[0].name)


async def _offer(
    request: Request,
    class_: Class,
    source: Class,
    following: Class,
    page: int,
    done: tuple[Line, ...],
) -> None:
    words, pupils = request.words, await register.pupils(request.store, source.id)
    page = page if page * _ON_A_PAGE < len(pupils) else 0

    def offer(label: str, text: str, style: Style = Style.PLAIN) -> Button:
        return button(label, Key("classes", f"bring #{class_.id} {text}"), style)

    shown = pupils[page * _ON_A_PAGE :][:_ON_A_PAGE]
    names = [offer(each.name, f"{source.id} {page} {each.id}") for each in shown]
    last = []
    if count := len({each.id for each in pupils} & {*await _last_here(request, class_, source)}):
        label = words.text("button-classes-lesson", count=count)
        last.append(offer(label, f"{source.id} 0 {_LESSON}", Style.PRIMARY))
    if len(pupils) > _ON_A_PAGE:
        last.append(offer(words.text("button-classes.more"), f"{source.id} {page + 1}"))
    if following != source:
        last.append(offer(words.text("button-classes.source"), f"{following.id} 0"))
    last.append(button(words.text("button-classes.done"), Key("classes", f"show #{class_.id}")))
    key = "classes-bring" if pupils else "classes-bring.nobody"
    lines = words.lines(key, name=name_of(request, class_), source=name_of(request, source))
    below = rows(last, 2)
    message = Message((*done, *lines), (*rows(names, 5 - len(below)), *below))
    request.replies.show(message, replacing=request.pressed)
