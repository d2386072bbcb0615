"""The referee: is what a player called out a link?

A refusal gives the first reason that applies: divide-by-zero, false, wrong-level, times-one,
mirror, padding, and then placement's: no-link and too-hard if it was typed, laid if it was laid.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from bot.core.colonyz.bans import vet_bans
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Colony, Face, Link
from bot.core.colonyz.laid import Laid
from bot.core.colonyz.placement import given, place
from bot.core.colonyz.pointing import at_typed
from bot.core.maths.arithmetic import ADDING, functions, numbers, show
from bot.core.maths.calculation import Call, Equation, Function, Number, Run, Sign
from bot.core.maths.truth import vet_truth
from bot.core.pointed import Pointed
from bot.core.refusal import Refusal


def judge(
    call: Call | Laid,
    calculation: Calculation,
    flipped: tuple[Face, ...],
    colony: Colony,
    *,
    no_padding: bool = False,
) -> Link:
    """The link and its place, or a Refusal. An empty colony is the opening race."""
    real = [face for face in flipped if face != STAR]
    real += [bug.number for bug in colony.bugz if bug.number is not None]
    vetted = partial(vet, calculation=calculation, no_padding=no_padding, real=real)
    if isinstance(call, Laid):
        return _as_laid(call, vetted, calculation.step, flipped, colony)
    try:
        return place(vetted(call), calculation, flipped, colony)
    except Refusal as refusal:
        raise refusal.pointing(at_typed(refusal, call, flipped, colony)) from None


def _as_laid(
    laid: Laid,
    vetted: Callable[[Call], Call],
    step: int | None,
    flipped: tuple[Face, ...],
    colony: Colony,
) -> Link:
    given.vet_cells(laid, flipped, colony)
    try:
        call = laid.call and vetted(laid.call)
        if step:
            return given.run_as_laid(laid, call, step, colony)
        if not call:
            raise Refusal("laid", "unsaid")
        return given.equation_as_laid(laid, call, flipped, colony)
    except Refusal as refusal:
        beside = () if step else (bug.cell for bug in given.touched(laid, colony))
        raise refusal.pointing(refusal.pointed or Pointed((*laid.cells, *beside))) from None


def vet(
    call: Call, calculation: Calculation, *, no_padding: bool = False, real: Iterable[int] = ()
) -> Call:
    """Everything short of placing. Returns the call to place: a sequencer's `2+1=3` is `2 3`.

    A false equation is told what its sides make only if the `real` Bugz supply all its numbers.
    Otherwise the bot would be a calculator for a ★.
    """
    said, step = call.said, calculation.step
    if isinstance(said, Equation):
        vet_truth(said, tell=Counter(number.value for number in numbers(said)) <= Counter(real))
    if step is not None:
        run = said if isinstance(said, Run) else _as_run(said, step)
        _vet_steps(run, step)
        return replace(call, said=run)
    if isinstance(said, Run):
        reason = "wrong-level" if suits(said) else "unreadable"
        raise Refusal(reason, "no-signs", run=show(said), level=calculation)
    _vet_level(said, calculation)
    vet_bans(said, no_padding=no_padding)
    return call


def suits(said: Equation | Run) -> Calculation | None:
    """The Calculation that it has the shape of, if there is just one."""
    if isinstance(said, Equation):
        count = len(list(functions(said)))
        return {0: None, 1: Calculation.ONE}.get(count, Calculation.FULL)
    steps = {after.value - before.value for before, after in pairwise(said.numbers)}
    if len(steps) != 1:
        return None
    step = abs(steps.pop())
    return next((kind for kind in Calculation if kind.step == step), None)


def _vet_level(equation: Equation, calculation: Calculation) -> None:
    suited = suits(equation)
    if suited is not calculation:
        count = len(list(functions(equation)))
        raise Refusal("wrong-level", calculation.value, sum=show(equation), count=count)


def _as_run(equation: Equation, step: int) -> Run:
    """`2+1=3`, `1+2=3` and `3=2+1` all say `2 3`; `3−1=2` says `3 2`."""
    match equation:
        case Equation(Function(sign, Number() as start, Number() as by), Number() as end) | (
            Equation(Number() as end, Function(sign, Number() as start, Number() as by))
        ) if sign in ADDING:
            if sign is Sign.PLUS and start.value == step != by.value:
                start = by
            return Run((start, end))
    raise Refusal("wrong-level", "sequence", step=step, example=(2, 2 + step, 2 + 2 * step))


def _vet_steps(run: Run, step: int) -> None:
    values = [number.value for number in run.numbers]
    for index, (before, after) in enumerate(pairwise(values)):
        gap = abs(after - before)
        if gap != step:
            raise Refusal("false", "step", before=str(before), after=str(after), gap=gap, step=step)
        if index and after == values[index - 1]:
            raise Refusal("false", "turns", at=str(before), run=tuple(values[: index + 1]))
