"""A teacher's private list of a lesson's pupils: what each plays with, and who is sitting out."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from bot.core.refusal import Refusal
from bot.core.table.dials import LIMIT, SEAT_TIMER, Choices
from bot.games.registry import GAMES
from bot.lessons.lesson import Lesson
from bot.lessons.levels import choices_of
from bot.lessons.stored_lesson import StoredLesson
from bot.messages.button_data import Key
from bot.messages.layout import button, page_arrows, page_of, rows
from bot.messages.names import shortened
from bot.messages.pickers import summary, value_name
from bot.messages.spreadsheet import bare_words
from bot.messages.structure import Button, Line, Message, Strong, Style, Text
from bot.ports import Person
from bot.request import Request
from bot.roster import pupils, register

_ON_A_PAGE: Final = 12
_LABEL: Final = 13  # characters of a name, so that three fit across


async def show_pupils(request: Request, stored: StoredLesson, text: str) -> None:
    """A page of them by its number, or one of them by name."""
    request.memory.allowances.small.spend(request)
    lesson, people = stored.lesson, await _people(request, stored.lesson)
    roster = await pupils.load(request.store, stored.hall.community, {})
    levels = {id: choices_of(lesson, roster.get(id)) for id in people}
    if page := re.fullmatch(r"\d{0,4}", text):
        message = _page(request, lesson, _told_apart(people), levels, int(page[0] or 1))
    else:
        person = _told_apart(people)[_named(people, text).id]
        message = _pupil(request, lesson, person, levels[person.id])
    if request.turns_page:
        request.replies.show(message, replacing=True)
    else:
        request.replies.confide(message)


async def sit_out(request: Request, stored: StoredLesson, text: str) -> None:
    if not text:
        await show_pupils(request, stored, text)
        return
    person = _named(await _people(request, stored.lesson), text)
    await stored.change(lambda lesson: lesson.sat_out(person.id))
    back = _button(request, "in", f"in P{person.id}", Style.PRIMARY)
    if (await register.load(request.store, stored.hall.community)).closed:
        _confirm(request, "class-sat-out", person, back)
    else:
        close = button(request.words.text("register-button.close"), Key("register", "close"))
        _confirm(request, "class-sat-out-open", person, back, close)


async def let_back(request: Request, stored: StoredLesson, text: str) -> None:
    if not text:
        await show_pupils(request, stored, text)
        return
    person = _named(await _people(request, stored.lesson), text)
    await stored.change(lambda lesson: lesson.let_back(person.id))
    _confirm(request, "class-let-back", person)


def _confirm(request: Request, key: str, person: Person, *buttons: Button) -> None:
    row = (*buttons, _button(request, "pupils", "pupils"))
    message = Message(request.words.lines(key, name=person.name), (row,))
    request.replies.show(message, replacing=request.turns_page)


async def _people(request: Request, lesson: Lesson) -> dict[int, Person]:
    """With those who have left, or leaving first would dodge being sat out."""
    people = await request.store.people({*lesson.pupils, *lesson.away, *lesson.out})
    by_name = sorted(people.values(), key=lambda p: (p.id not in lesson.out, p.name.casefold()))
    return {person.id: person for person in by_name}


def _told_apart(people: Mapping[int, Person]) -> dict[int, Person]:
    """Anyone can call their account by a classmate's name, so its holder's account is shown."""
    names = [person.name.casefold() for person in people.values()]
    return {
        id: replace(person, name=f"{person.name} · {person.account_name}")
        if person.account_name and names.count(person.name.casefold()) > 1
        else person
        for id, person in people.items()
    }


def _named(people: Mapping[int, Person], text: str) -> Person:
    wanted, everyone = " ".join(bare_words(text)), people.values()
    bare = {person.id: " ".join(bare_words(person.name)) for person in everyone}
    for found in (
        [p for p in everyone if text.lower() in (f"p{p.id}", f"<@{p.user}>", f"<@!{p.user}>")],
        [p for p in everyone if text.casefold() == p.name.casefold()],
        [p for p in everyone if wanted and bare[p.id] == wanted],
        [p for p in everyone if wanted and f"{bare[p.id]} ".startswith(f"{wanted} ")],
        [p for p in everyone if wanted and bare[p.id].startswith(wanted)],
    ):
        if found:
            break
    if len(found) == 1:
        return found[0]
    if found:
        apart = _told_apart(people)
        players = ", ".join(f"{apart[p.id].name} (P{p.id})" for p in found[:6])
        raise Refusal("which-player", players=players)
    raise Refusal("class", "which-pupil")


def _page(
    request: Request,
    lesson: Lesson,
    people: Mapping[int, Person],
    levels: Mapping[int, Choices],
    page: int,
) -> Message:
    if not people:
        raise Refusal("class", "empty")
    words = request.words
    shown, page, pages = page_of(list(people.values()), _ON_A_PAGE, page)
    lines = words.lines("class-pupils")
    lines += tuple(_line(request, lesson, each, levels[each.id]) for each in shown)
    lines += words.lines("roster-page", page=page, pages=pages) if pages > 1 else ()
    picks = [
        button(shortened(p.name or "?", _LABEL), Key("class", f"pupils P{p.id}")) for p in shown
    ]
    turning = page_arrows(Key("class", "pupils"), page, pages, leaps=False)
    return Message(lines, (*rows(picks), *turning))


def _pupil(request: Request, lesson: Lesson, person: Person, level: Choices) -> Message:
    verb = "in" if person.id in lesson.out else "out"
    style = Style.PRIMARY if person.id in lesson.out else Style.DANGER
    words, tag = request.words, f"P{person.id}"
    change = button(words.text("class-pupil-button.level"), Key("roster", tag))
    back = button(words.text("button-back"), Key("class", "pupils"))
    buttons = (change, _button(request, verb, f"{verb} {tag}", style)), (back,)
    return Message((_line(request, lesson, person, level),), buttons)


def _line(request: Request, lesson: Lesson, person: Person, level: Choices) -> Line:
    timer, limit = SEAT_TIMER.read(level), LIMIT.read(lesson.choices)
    dials = (*GAMES[lesson.game].rules.levels, SEAT_TIMER)
    mark = "🚫 " if person.id in lesson.out else "💤 " if person.id in lesson.away else ""
    said = summary(request.words, dials, level, always=1)
    if isinstance(timer, int) and timer > limit:
        said += (Text(f" ({value_name(request.words, LIMIT, str(limit))})"),)
    return Text(mark), Strong(person.name), Text(": "), *said


def _button(request: Request, label: str, text: str, style: Style = Style.PLAIN) -> Button:
    return button(request.words.text(f"class-pupil-button.{label}"), Key("class", text), style)
