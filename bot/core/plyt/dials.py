"""What can be chosen in PLYT."""

from typing import Final

from bot.core.plyt.mountain import FULL_CLIMB, SHORT_CLIMB
from bot.core.plyt.standards import MOST_DICE, SIDES, STANDARDS
from bot.core.table.dials import Dial, limit, spelt, table_timer

_ALIASES: Final = {
    "counting": "count",
    **{
        spelling.format(table): f"times {table}"
        for table in range(1, SIDES + 1)
        for spelling in ("x {}", "× {}", "{} x", "{} ×", "{} times")
    },
}

STANDARD: Final = Dial("standard", spelt(STANDARDS), "multiply 2", aliases=_ALIASES, bare=True)
BONUS: Final = Dial("bonus", spelt(range(4, 13)), "4")

TIMER: Final = table_timer(30)
CLIMB: Final = Dial("climb", {"full": FULL_CLIMB, "short": SHORT_CLIMB}, "full")
EXTRA: Final = limit("extra", range(MOST_DICE - 1))
