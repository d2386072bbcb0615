"""A lesson's one message: its lobby, then the teacher's live overview.

The whole class can see it, so it shows how far each game has got and never who is behind.
"""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final

from bot.core.refusal import Refusal
from bot.core.table.dials import LIMIT, WHOSE
from bot.core.table.state import Halt, Stage, Table
from bot.core.table.timetable import stuck_at
from bot.games.registry import game_at
from bot.lessons.attendance import LEAST_ROOM, attendance
from bot.lessons.lesson import EXTRA_TIME, MOST_PUPILS, Lesson, Part, Room, lesson_dials
from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, joined, length
from bot.messages.names import LONGEST_NAME, shortened
from bot.messages.pickers import summary
from bot.messages.structure import MOST_TEXT, Kind, Line, Message, Row, Strong, Style, Text
from bot.messages.words import Words
from bot.ports import Place
from bot.roster import register
from bot.service.protocols import TableAccess

_BAR: Final = 8
_BUTTONS: Final = {
    Part.GATHERING: (
        ("join", "level"),
        ("begin", "settings", "cancel"),
        ("whose", "pupils", "register"),
    ),
    Part.RUNNING: (
        ("join", "level"),
        ("pause", "longer", "end"),
        ("settings", "pupils", "register"),
    ),
    Part.PAUSED: (("join", "level"), ("resume", "end"), ("settings", "pupils", "register")),
    Part.CLOSING: (("now",),),
    Part.OVER: (),
}


async def overview(runtime: TableAccess, hall: Place, lesson: Lesson) -> Message:
    words, now = await runtime.chats.words(hall.community), runtime.clock.now()
    people = await runtime.store.people(lesson.pupils)
    tables = {}
    for room in lesson.rooms:
        if room.table and lesson.part is not Part.OVER:
            with suppress(Refusal):
                tables[room.number] = (await runtime.tables.get(room.table)).table
    # Sixty long names must fit one message.
    for longest in range(LONGEST_NAME, 0, -2):
        names = {id: shortened(person.name or "?", longest) for id, person in people.items()}
        lines = _lines(words, lesson, names, tables, now)
        if length(lines) <= MOST_TEXT - LEAST_ROOM:
            break
    if lesson.part not in (Part.CLOSING, Part.OVER):
        listed = await register.load(runtime.store, hall.community)
        present = lesson.pupils if lesson.part is Part.GATHERING else None
        lines += attendance(words, present, listed, MOST_TEXT - length(lines))
    seconds = max(0, lesson.until - now) if lesson.part is Part.RUNNING else None
    # Once it has begun, Join is also how a pupil finds their table.
    joined_in = people.values() if lesson.part is Part.GATHERING else ()
    seated = frozenset(person.user for person in joined_in)
    personal = await _for_those_missing(runtime, words, lesson)
    buttons = () if lesson.cut_short else _buttons(words, lesson)
    kind = Kind.LESSON_LOBBY if lesson.part is Part.GATHERING else Kind.LESSON
    kind = kind if buttons else Kind.OTHER
    message = Message(lines, buttons, seconds=seconds, seated=seated, kind=kind, game=lesson.game)
    return replace(message, personal=personal)


async def _for_those_missing(
    runtime: TableAccess, words: Words, lesson: Lesson
) -> tuple[Message, ...]:
    if lesson.part in (Part.CLOSING, Part.OVER) or not (lesson.away or lesson.out):
        return ()
    people = (await runtime.store.people((*lesson.away, *lesson.out))).values()
    away = frozenset(person.user for person in people if person.id in lesson.away)
    out = frozenset(person.user for person in people if person.id in lesson.out)
    back = button(words.text("button-im-back"), Key("class", "join"), Style.PRIMARY)
    return (
        Message(words.lines("you-left"), ((back,),), seated=away),
        Message(words.lines("refused-class-sat-out"), seated=out),
    )


def _lines(
    words: Words,
    lesson: Lesson,
    names: Mapping[int, str],
    tables: Mapping[int, Table[Any]],
    now: float,
) -> tuple[Line, ...]:
    if lesson.part is Part.OVER:
        game = words.text(f"game-{lesson.game}")
        return words.lines("ending-panel" if lesson.rooms else "class-cancelled", game=game)
    left = lesson.left if lesson.part is Part.PAUSED else lesson.until - now
    heading = words.lines(
        f"class-{lesson.part}",
        game=words.text(f"game-{lesson.game}"),
        minutes=max(1, math.ceil(left / 60)),
    )
    if lesson.out:  # never by name, in front of the class
        heading += words.lines("class-out", count=len(lesson.out))
    if lesson.part is Part.GATHERING:
        return (*heading, GAP, *_lobby(words, lesson, names))
    rooms = [room for room in lesson.rooms if room.pupils]
    listed = [_room(room, tables.get(room.number), names, now) for room in rooms]
    return (*heading, GAP, *listed, GAP, *words.lines("class-key")) if listed else heading


def _lobby(words: Words, lesson: Lesson, names: Mapping[int, str]) -> tuple[Line, ...]:
    level, *others = (dial for dial in lesson_dials(lesson.game) if dial not in (LIMIT, WHOSE))
    whose = WHOSE.chosen(lesson.choices)
    here = joined((names[each] for each in lesson.pupils if each in names), ", ")
    return (
        *words.lines(
            f"class-levels.{whose}", level=summary(words, [level], lesson.choices, always=1)
        ),
        words.line("lobby-settings", settings=summary(words, others, lesson.choices, always=3)),
        *words.lines("class-limit", seconds=LIMIT.read(lesson.choices)),
        GAP,
        *words.lines("class-here", count=len(names), most=MOST_PUPILS, names=here),
    )


def _room(room: Room, table: Table[Any] | None, names: Mapping[int, str], now: float) -> Line:
    away = {seat.person for seat in table.humans if seat.missed} if table else set()
    pupils = (names[p] + " 💤" * (p in away) for p in room.pupils if p in names)
    games = f" 🏁{room.games}" if room.games else ""
    names_and_games = Text(f" {', '.join(pupils)}{games}")
    return Text(f"{_bar(table, now)} "), Strong(f"{room.number}."), names_and_games


def _bar(table: Table[Any] | None, now: float) -> str:
    if table is None or table.play is None:
        return "▱" * _BAR
    share = 1 if table.stage is Stage.OVER else game_at(table).rules.progress(table)
    filled = min(_BAR, int(share * _BAR))
    halted = "" if table.halt is None else " ⏸" if table.halt is Halt.HOST else " 💤"
    stuck = now >= (stuck_at(game_at(table).rules, table) or math.inf)
    return "▰" * filled + "▱" * (_BAR - filled) + halted + " ⏳" * stuck


def _buttons(words: Words, lesson: Lesson) -> tuple[Row, ...]:
    styles = {"join": Style.PRIMARY, "resume": Style.PRIMARY, "now": Style.DANGER}
    styles["begin"] = Style.PRIMARY if lesson.pupils else Style.PLAIN
    labels = {"register": "class-register"}
    keys = {
        "join": Key("class", "join"),
        "level": Key("level", lesson.game, once="1"),
        "settings": Key("class", "set", once="1"),
        "whose": Key("class", f"set {WHOSE.name}", once="1"),
        "pupils": Key("class", "pupils", once="1"),
        "register": Key("register", once="1"),
    }
    return tuple(
        tuple(
            button(
                words.text(labels.get(name, f"class-button.{name}"), minutes=EXTRA_TIME // 60),
                keys.get(name, Key("class", f"{name} {lesson.tag}")),
                styles.get(name, Style.PLAIN),
            )
            for name in row
        )
        for row in _BUTTONS[lesson.part]
    )
