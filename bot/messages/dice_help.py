"""Help with a PLYT question: hints before it is answered, and working afterwards."""

from collections.abc import Iterable
from typing import Final

from bot.core.plyt.methods import Method, Step, Trick, by_place, method_for
from bot.core.plyt.standards import Question
from bot.messages.structure import Line, Maths, Text
from bot.messages.words import Argument, Words

_STAGES: Final = ("idea", "start", "finish")
_HANDFUL: Final = 5


def hint_lines(step: int, question: Question, words: Words) -> tuple[Line, ...]:
    """Step 1 names a method, 2 starts it, and 3 or more leaves only its last move.

    No step holds the answer, even where a die shows it.
    """
    stage = _STAGES[min(max(step, 1), len(_STAGES)) - 1]
    method = method_for(question)
    if method.trick is Trick.COUNT_DOTS:
        dots = question.master
        size = "single" if dots == 1 else "few" if dots <= _HANDFUL else "many"
        return words.lines(f"dice-dots-{size}.{stage}", counted=_counted(1, dots - 1))
    lines = words.lines(f"dice-{method.trick}.{stage}", **_facts(method))
    if method.skips_ones:
        lines = words.lines("dice-skip-ones") + lines
    if stage == "finish" and method.steps and (parts := by_place(method.steps[-1])):
        lines += words.lines("dice-by-place", parts=_listed(map(str, parts)))
    return lines


def working(question: Question, words: Words) -> Line:
    """One line that ends in the answer; empty where there is nothing to work out."""
    method = method_for(question)
    if method.trick is Trick.COUNT_DOTS:
        return ()
    whole = f"{question} = {question.answer}"
    if len(method.steps) > 1:
        return words.line("dice-working", steps=_worked(method.steps))
    return words.line(
        f"dice-{method.trick}.working",
        kept=method.kept,
        counted=_counted(method.kept + 1, method.kept + method.other),
        whole=Maths(whole),
        step=_worked(method.steps),
    )


def _facts(method: Method) -> dict[str, Argument]:
    if not method.steps:
        return {}
    first, last = method.steps[0], method.steps[-1]
    return {
        "kept": method.kept,
        "other": method.other,
        "part": method.parts[0],
        "rest": method.parts[1],
        "counted": _counted(method.kept, method.kept + method.other - 1),
        "first": Maths(str(first)),
        "reached": first.value,
        "done": _worked(method.steps[:-1]),
        "last": Maths(f"{last} = ?"),
    }


def _counted(first: int, last: int) -> str:
    return ", ".join(map(str, range(first, last + 1)))


def _worked(steps: Iterable[Step]) -> Line:
    return _listed(f"{step} = {step.value}" for step in steps)


def _listed(calculations: Iterable[str]) -> Line:
    return tuple(span for text in calculations for span in (Text(", "), Maths(text)))[1:]
