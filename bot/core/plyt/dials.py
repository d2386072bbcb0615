"""What can be chosen in PLYT."""

from typing import Final

from bot.core.plyt.formulas import Form
from bot.core.plyt.mountain import FULL_CLIMB, SHORT_CLIMB
from bot.core.plyt.standards import MOST_DICE, STANDARDS, Kind
from bot.core.table.dials import Dial, limit, spelt, table_timer

_ALSO_SPELT: Final = {
    Kind.PLUS: ("+ {}", "adding {}"),
    Kind.BONDS: ("bond {}", "make {}"),
    Kind.SUBTRACT: ("subtracting {}",),
    Kind.TIMES: ("x {}", "× {}", "{} x", "{} ×", "{} times"),
    Kind.DIVIDE: ("÷ {}", "dividing {}", "division {}"),
    Kind.NEGATIVE: ("negatives {}",),
}
_ALSO_CALLED: Final = {
    Form.SQUARES: ("square roots", "square numbers"),
    Form.FRACTIONS: ("fraction",),
    Form.PERCENT: ("percents", "percentage", "percentages", "per cent"),
    Form.SOLVE: ("solving", "solve x", "equation", "equations", "algebra"),
}
_ALIASES: Final = {
    **{name: form.value for form, names in _ALSO_CALLED.items() for name in names},
    "counting": "count",
    "divide any": "divide all",
    **{
        spelling.format(str(standard).split()[-1]): str(standard)
        for standard in STANDARDS
        for spelling in _ALSO_SPELT.get(standard.kind, ())
    },
}

STANDARD: Final = Dial(
    "standard",
    spelt(STANDARDS),
    "multiply 2",
    aliases=_ALIASES,
    bare=True,
    groups={"advanced": tuple(map(str, Form))},
)
BONUS: Final = Dial("bonus", spelt(range(4, 13)), "4")
# Ours. A bigger bonus only helps someone who dares an extra die.
BOOST: Final = Dial("boost", spelt(range(13)), "0", aliases={"no": "0", "off": "0"})

TIMER: Final = table_timer(30)
CLIMB: Final = Dial("climb", {"full": FULL_CLIMB, "short": SHORT_CLIMB}, "full")
EXTRA: Final = limit("extra", range(MOST_DICE - 1))
