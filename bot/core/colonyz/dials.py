"""What can be chosen in Colonyz."""

from dataclasses import replace
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET
from bot.core.colonyz.spares import SUGGESTED, SUGGESTED_BUGZ
from bot.core.table.dials import Dial, limit, spelt, table_timer

CALCULATION: Final = Dial(
    "calculation",
    spelt(Calculation),
    Calculation.ONE,
    aliases={f"seq {each.step}": each for each in Calculation if each.step},
    bare=True,
)
SPARES: Final = Dial(
    "spares",
    spelt(range(6)),
    "1",
    suggest=lambda choices: str(SUGGESTED[CALCULATION.read(choices)]),
)
# An opening can take five, and must not win the game.
BUGZ: Final = Dial(
    "bugz", spelt(range(6, len(SET) + 1)), str(len(SET)), ("8", "10", "12", "15", "20", "25")
)
SEAT_BUGZ: Final = replace(
    BUGZ,
    buttons=tuple(map(str, sorted({10, 15, 20, *SUGGESTED_BUGZ.values()}))),
    suggest=lambda choices: str(SUGGESTED_BUGZ[CALCULATION.read(choices)]),
)

TIMER: Final = table_timer(90)
FLIPS: Final = limit("flips", range(1, len(SET) + 1), ("any", "4", "6", "8", "12"))
NO_PADDING: Final = Dial(
    "padding",
    {"allowed": False, "banned": True},
    "allowed",
    aliases={"on": "allowed", "yes": "allowed", "off": "banned", "no": "banned"},
)
