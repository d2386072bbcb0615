"""Help with a PLYT question: hints before it is answered, and working afterwards."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from bot.core.maths.calculation import Sign, signed
from bot.core.plyt.formulas.formula import Formula
from bot.core.plyt.methods import Method, Step, Trick, by_place, method_for
from bot.core.plyt.standards import Question
from bot.messages.structure import Line, Maths, Text, plain
from bot.messages.words import Argument, Words

_STAGES: Final = ("idea", "start", "finish")
_HANDFUL: Final = 5


def hint_lines(step: int, question: Question, words: Words) -> tuple[Line, ...]:
    """Step 1 names a method, 2 starts it, and 3 or more leaves only its last move.

    No step holds the answer, even where a die shows it.
    """
    stage = _STAGES[min(max(step, 1), len(_STAGES)) - 1]
    family = _family(question)
    if family:
        said = " ".join(plain(line) for each in _STAGES for line in _hint(each, question, words))
        if str(abs(question.answer)) in re.findall(r"\d+", said):
            return words.lines(f"dice-unnumbered-{family}.{stage}")
    return _hint(stage, question, words)


def working(question: Question, words: Words) -> Line:
    """One line that ends in the answer; empty where there is nothing to work out."""
    whole = Maths(question.text(solved=True))
    if formula := question.formula:
        steps = _listed(map(str, formula.working))
        key = "dice-working" if formula.working[1:] else "dice-working-so"
        return words.line(key, steps=steps, whole=whole)
    method = method_for(question)
    if method.trick is Trick.COUNT_DOTS:
        return ()
    if method.trick is Trick.SIGN_LAST:
        unsigned = Maths(replace(question, negative=()).text(solved=True))
        odd = question.answer < 0
        return words.line("dice-sign-last.working", unsigned=unsigned, odd=odd, whole=whole)
    if question.bond is not None:
        return words.line("dice-working-so", steps=_worked(method.steps), whole=whole)
    if len(method.steps) > 1:
        return words.line("dice-working", steps=_worked(method.steps))
    if question.hides_master:
        fact = Step(method.other, Sign.TIMES, question.answer)
        return words.line("dice-working-so", steps=_worked([fact]), whole=whole)
    return words.line(
        f"dice-{method.trick}.working",
        kept=method.kept,
        counted=_counted(_count(method)[1:]),
        whole=whole,
        step=_worked(method.steps),
        easier=_worked([method.easier] if method.easier else []),
    )


def _family(question: Question) -> str | None:
    """Which hints to fall back on, for a kind of question that can hold its own answer."""
    if question.form:
        return question.form.value
    if question.bond is not None:
        return "bond"
    if question.sign is Sign.TIMES:
        return "signs" if question.negative else None
    if question.sign is Sign.PLUS and not question.negative:
        return None
    if len(question.dice) > 2:
        return "chain"
    if question.hides_master:
        return "divide"
    return "line" if min(question.terms[0], question.answer) < 0 else "take-away"


def _hint(stage: str, question: Question, words: Words) -> tuple[Line, ...]:
    if formula := question.formula:
        return words.lines(f"dice-{formula.method}.{stage}", **_formula_facts(formula))
    method = method_for(question)
    if method.trick is Trick.COUNT_DOTS:
        dots = question.master
        size = "single" if dots == 1 else "few" if dots <= _HANDFUL else "many"
        return words.lines(f"dice-dots-{size}.{stage}", counted=_counted(range(1, dots)))
    if method.trick is Trick.SIGN_LAST:
        unsigned = replace(question, negative=())
        lines = _hint(stage, unsigned, words) if stage == "finish" else ()
        return lines + words.lines(f"dice-sign-last.{stage}", unsigned=Maths(str(unsigned)))
    lines = words.lines(f"dice-{method.trick}.{stage}", **_facts(method))
    if question.bond is not None and len(question.dice) > 1:
        have = Maths(" + ".join(map(str, question.terms)) + f" = {method.kept}")
        lines = words.lines("dice-bond-so-far", have=have) + lines
    if method.skips_ones:
        lines = words.lines("dice-skip-ones") + lines
    if stage == "finish" and method.steps and (parts := by_place(method.steps[-1])):
        lines += words.lines("dice-by-place", parts=_listed(map(str, parts)))
    return lines


def _facts(method: Method) -> dict[str, Argument]:
    if not method.steps:
        return {}
    first, last, easier = method.steps[0], method.steps[-1], method.easier
    return {
        "kept": method.kept,
        "other": method.other,
        "part": method.parts[0],
        "rest": method.parts[1],
        "stop": last.left,
        "counted": _counted(_count(method)[:-1]),
        "first": Maths(str(first)),
        "reached": signed(first.value),
        "done": _worked(method.steps[:-1]),
        "last": Maths(f"{last} = ?"),
        "easier": Maths(str(easier)) if easier else (),
        "known": _worked([easier] if easier else []),
    }


def _formula_facts(formula: Formula) -> dict[str, Argument]:
    first, last = formula.working[0], formula.working[-1]
    return {
        "first": Maths(first.text),
        "reached": first.value,
        "done": _listed(map(str, formula.working[:-1])),
        "last": Maths(f"{last.text} = ?"),
        "nudge": Maths(formula.nudge),
    }


def _count(method: Method) -> range:
    """Every number that is said in counting on, or back, from where it starts."""
    way = -1 if method.trick is Trick.COUNT_BACK else 1
    return range(method.kept, method.kept + way * (method.other + 1), way)


def _counted(numbers: range) -> str:
    return ", ".join(map(str, numbers))


def _worked(steps: Iterable[Step]) -> Line:
    return _listed(f"{step} = {signed(step.value)}" for step in steps)


def _listed(calculations: Iterable[str]) -> Line:
    return tuple(span for text in calculations for span in (Text(", "), Maths(text)))[1:]
