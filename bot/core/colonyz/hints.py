"""What a hint may give away, a step at a time."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Colony, Face, in_order
from bot.core.colonyz.finding import helpful_link
from bot.core.colonyz.ideas import Hand
from bot.core.colonyz.pointing import at_link
from bot.core.colonyz.tapping import counted
from bot.core.maths.arithmetic import numbers
from bot.core.maths.calculation import Equation, Number, Run
from bot.core.pointed import Pointed


@dataclass(frozen=True)
class Hint:
    said: Equation | Run
    own: tuple[Face, ...]  # in order of size, which tells nothing of their order in the link
    colony: tuple[Face, ...]  # STAR only for a ★ that is still free
    stars: tuple[int, ...]  # what the ★s among them are to stand for
    first: Face | None = None  # of a run, the Bug to tap next
    # The Bugz that go together; and those of the last step, with where they go.
    together: Pointed = field(default=Pointed(), compare=False)
    placed: Pointed = field(default=Pointed(), compare=False)

    @property
    def rising(self) -> bool:
        first, second, *_ = numbers(self.said)
        return first.value < second.value


@lru_cache(maxsize=32)  # one request asks for its words, the next step's, and its Bugz
def hint(
    calculation: Calculation, flipped: Hand, colony: Colony, *, no_padding: bool
) -> Hint | None:
    found = helpful_link(calculation, flipped, colony, no_padding=no_padding)
    if not found:
        return None
    laid, used = found.link.laid, found.link.used
    shown = [colony.at[bug.cell].number for bug in used]
    fresh = [*laid, *(bug for bug, number in zip(used, shown, strict=True) if number is None)]
    said, first, last = found.said, None, found.link
    if calculation.step:
        said = Run(tuple(Number(int(word)) for word in counted(found.link).calculation.split()))
        start = used[0].number or 0
        nearest = min(laid, key=lambda bug: abs((bug.number or 0) - start))
        first, last = nearest.face, replace(last, laid=(nearest,))
    return Hint(
        said,
        in_order(bug.face for bug in laid),
        in_order(STAR if number is None else number for number in shown),
        tuple(bug.named for bug in fresh if bug.named is not None),
        first,
        at_link(found.link, flipped, where=False),
        at_link(last, flipped, where=True),
    )
