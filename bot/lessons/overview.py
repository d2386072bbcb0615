"""A lesson's one message: its lobby, then the teacher's live overview, then how it went.

The whole class can see it, so it shows how far each game has got and never who is behind.
"""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

from bot.core.refusal import Refusal
from bot.core.table.state import Halt, Stage, Table
from bot.games.registry import GAMES
from bot.lessons.lesson import EXTRA_TIME, MOST_PUPILS, Lesson, Part, Room, lesson_dials
from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, joined, length
from bot.messages.names import LONGEST_NAME, shortened
from bot.messages.pickers import summary
from bot.messages.structure import MOST_TEXT, Kind, Line, Message, Row, Strong, Style, Text
from bot.messages.words import Words
from bot.ports import Place
from bot.service.protocols import TableAccess

_BAR: Final = 8
_BUTTONS: Final = {
    Part.GATHERING: (("join", "level"), ("begin", "settings", "cancel")),
    Part.RUNNING: (("join", "level"), ("pause", "longer", "end")),
    Part.PAUSED: (("join", "level"), ("resume", "end")),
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
        if length(lines) <= MOST_TEXT:
            break
    seconds = max(0, lesson.until - now) if lesson.part is Part.RUNNING else None
    # Once it has begun, Join is also how a pupil finds their table.
    joined_in = people.values() if lesson.part is Part.GATHERING else ()
    seated = frozenset(person.user for person in joined_in)
    buttons = () if lesson.cut_short else _buttons(words, lesson)
    kind = Kind.LESSON_LOBBY if lesson.part is Part.GATHERING else Kind.LESSON
    kind = kind if buttons else Kind.OTHER
    return Message(lines, buttons, seconds=seconds, seated=seated, kind=kind, game=lesson.game)


def _lines(
    words: Words,
    lesson: Lesson,
    names: Mapping[int, str],
    tables: Mapping[int, Table[Any]],
    now: float,
) -> tuple[Line, ...]:
    if lesson.part is Part.OVER and not lesson.rooms:
        return words.lines("class-cancelled")
    left = lesson.left if lesson.part is Part.PAUSED else lesson.until - now
    heading = words.lines(
        f"class-{lesson.part}",
        game=words.text(f"game-{lesson.game}"),
        minutes=max(1, math.ceil(left / 60)),
        pupils=len(names),
        games=sum(room.games for room in lesson.rooms),
    )
    if lesson.part is Part.GATHERING:
        return (*heading, GAP, *_lobby(words, lesson, names))
    rooms = [room for room in lesson.rooms if room.pupils and lesson.part is not Part.OVER]
    listed = [_room(room, tables.get(room.number), names) for room in rooms]
    return (*heading, GAP, *listed, GAP, *words.lines("class-key")) if listed else heading


def _lobby(words: Words, lesson: Lesson, names: Mapping[int, str]) -> tuple[Line, ...]:
    level, *others = lesson_dials(lesson.game)
    here = joined((names[each] for each in lesson.pupils if each in names), ", ")
    return (
        *words.lines("class-level", level=summary(words, [level], lesson.choices, always=1)),
        words.line("lobby-settings", settings=summary(words, others, lesson.choices, always=3)),
        GAP,
        *words.lines("class-here", count=len(names), most=MOST_PUPILS, names=here),
    )


def _room(room: Room, table: Table[Any] | None, names: Mapping[int, str]) -> Line:
    away = {seat.person for seat in table.humans if seat.missed} if table else set()
    pupils = (names[p] + " 💤" * (p in away) for p in room.pupils if p in names)
    games = f" 🏁{room.games}" if room.games else ""
    names_and_games = Text(f" {', '.join(pupils)}{games}")
    return Text(f"{_bar(table)} "), Strong(f"{room.number}."), names_and_games


def _bar(table: Table[Any] | None) -> str:
    if table is None or table.play is None:
        return "▱" * _BAR
    share = 1 if table.stage is Stage.OVER else GAMES[table.game].rules.progress(table)
    filled = min(_BAR, int(share * _BAR))
    halted = "" if table.halt is None else " ⏸" if table.halt is Halt.HOST else " 💤"
    return "▰" * filled + "▱" * (_BAR - filled) + halted


def _buttons(words: Words, lesson: Lesson) -> tuple[Row, ...]:
    styles = {"join": Style.PRIMARY, "resume": Style.PRIMARY, "now": Style.DANGER}
    styles["begin"] = Style.PRIMARY if lesson.pupils else Style.PLAIN
    keys = {
        "join": Key("class", "join"),
        "level": Key("level", lesson.game, once="1"),
        "settings": Key("class", "set", once="1"),
    }
    return tuple(
        tuple(
            button(
                words.text(f"class-button.{name}", minutes=EXTRA_TIME // 60),
                keys.get(name, Key("class", f"{name} {lesson.tag}")),
                styles.get(name, Style.PLAIN),
            )
            for name in row
        )
        for row in _BUTTONS[lesson.part]
    )
