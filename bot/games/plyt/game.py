"""PLYT, as the bot knows it."""

from collections.abc import Iterable
from typing import Final

from bot.core.plyt.dials import EXTRA
from bot.core.plyt.events import Answered
from bot.core.plyt.formulas import Form
from bot.core.plyt.game import PLYT
from bot.core.plyt.standards import COMMON_STANDARDS, STANDARDS
from bot.core.plyt.turn import is_counted, is_right_but_late
from bot.core.table.dials import spelt
from bot.games.definition import Course, GameDefinition, Handicapping, MoveCommand
from bot.games.plyt import counting, examples, handicapping, practice, records
from bot.games.plyt.alone import ALONE
from bot.games.plyt.wording import PlytWording
from bot.ports import Option

_FAIR_PLAY: Final = {"extra": "1"}
_QUICK: Final = {"climb": "short"}
# The tables in the order in which schools teach them, give or take.
_EASY_TABLES: Final = (2, 10, 5)
_OTHER_TABLES: Final = (3, 4, 11, 6, 9, 8, 7, 12)
_ADVANCED: Final = tuple(map(str, Form))  # from the gentlest


def _steps(kind: str, numbers: Iterable[int]) -> tuple[str, ...]:
    return tuple(f"{kind} {number}" for number in numbers)


PLYT_GAME: Final = GameDefinition(
    rules=PLYT,
    wording=PlytWording(),
    rule_book={
        "aim": examples.whole_mountain,
        "standards": examples.STANDARDS,
        "more-standards": examples.MORE_STANDARDS,
        "advanced-standards": examples.ADVANCED_STANDARDS,
        "bonus": examples.BONUSES,
        "cards": examples.CARDS,
        "more-cards": examples.MORE_CARDS,
    },
    practice=Course(
        spelt(STANDARDS),
        (
            ("count", "add 2", "add 3"),
            ("times 2", "times 5", "times 7"),
            ("bonds 10", "subtract 2", "divide all"),
            ("multiply 2", "multiply 3", "negative 1"),
            _ADVANCED,
        ),
        practice.page,
    ),
    turn_event=Answered,
    record=records.record,
    deeds=(Answered,),
    praise=records.praise,
    ladders=(
        (
            *("count", "plus 1", "plus 2", "bonds 10", "add 2", "subtract 2", "bonds 20"),
            *_steps("times", _EASY_TABLES),
            "add 3",
            *_steps("times", _OTHER_TABLES),
            *("multiply 2", "divide all"),
            *_steps("negative", (1, 2, 3)),
            *_ADVANCED,
            *_steps("multiply", (3, 4, 5, 6)),
        ),
        ("plus 2", *_steps("plus", (10, 3, 4, 5, 11, 6, 9, 7, 8, 12)), "add 2"),
        ("plus 2", "times 1", "times 2"),
        ("bonds 20", "bonds 100", "add 3"),
        ("add 3", *_steps("add", (4, 5, 6)), "multiply 2"),
        ("subtract 2", *_steps("subtract", (3, 4, 5, 6)), "negative 1"),
        ("times 2", *_steps("divide", (*_EASY_TABLES, *_OTHER_TABLES)), "divide all"),
    ),
    moves={
        "roll": MoveCommand((Option("dice"),)),
        "answer": MoveCommand((Option("number"),), asks=""),
        "choose": MoveCommand(listed=False),
    },
    common_levels=tuple(map(str, COMMON_STANDARDS)),
    topics={
        "counting": "count",
        "adding": "add 2",
        "subtracting": "subtract 2",
        "bonds": "bonds 10",
        "tables": "times",
        "multiplying": "multiply 2",
        "dividing": "divide",
        "advanced": "advanced",
    },
    in_class={**_QUICK, **_FAIR_PLAY},
    fair_play=_FAIR_PLAY,
    quick=_QUICK,
    used_loophole=records.used_loophole,
    has_facts=True,
    is_right_but_late=is_right_but_late,
    is_counted=is_counted,
    counting_start=counting.start,
    counting_page=counting.page,
    gamble_pays=records.bonus_pays,
    allows_gamble=lambda settings: EXTRA.read(settings) != 0,
    handicapping=Handicapping(handicapping.pace, handicapping.handicaps),
    alone=ALONE,
)
