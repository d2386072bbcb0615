"""What `/check` and `sumhill check` say about a calculation, with no board to lay it on."""

from bot.core.colonyz.bans import vet_bans
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.link import suits, vet
from bot.core.maths.arithmetic import functions, show
from bot.core.maths.calculation import Call, Equation, Run
from bot.core.maths.reading import read_links
from bot.core.maths.truth import vet_truth
from bot.core.refusal import Refusal
from bot.messages.structure import Line
from bot.messages.words import Words

Verdict = tuple[bool, tuple[Line, ...]]

_SEQUENCES = {kind.step: kind for kind in Calculation if kind.step}


def verdict(text: str, words: Words) -> Verdict:
    """Whether every calculation in `text` is a link for someone, and why. Never raises."""
    try:
        calls = read_links(text)
    except Refusal as refusal:
        return False, words.refusal(refusal)
    verdicts = [
        _of_run(call.said, words) if isinstance(call.said, Run) else _of_equation(call.said, words)
        for call in calls
    ]
    lines = dict.fromkeys(said for _, said in verdicts)
    return all(good for good, _ in verdicts), tuple(line for said in lines for line in said)


def _of_run(run: Run, words: Words) -> Verdict:
    if len(run.numbers) == 1:
        return False, words.lines("check-lone-number", sum=show(run))
    step = abs(run.numbers[1].value - run.numbers[0].value)
    if step not in _SEQUENCES:
        return False, words.lines("check-no-run", sum=show(run), most=max(_SEQUENCES))
    try:
        vet(Call(run), _SEQUENCES[step])
    except Refusal as refusal:
        return False, words.refusal(refusal)
    return True, words.lines("check-sequence", sum=show(run), step=step)


def _of_equation(equation: Equation, words: Words) -> Verdict:
    shown, level = show(equation), suits(equation)
    try:
        vet_truth(equation, tell=True)
    except Refusal as refusal:
        return False, words.refusal(refusal)
    if level is None:
        return False, words.lines("check-no-function", sum=shown)
    try:
        vet_bans(equation)
    except Refusal as refusal:
        return False, words.lines("check-banned", sum=shown) + words.refusal(refusal)
    lines = words.lines(f"check-{level}", sum=shown, count=len(list(functions(equation))))
    try:
        vet_bans(equation, no_padding=True)
    except Refusal:
        lines += words.lines("check-padding")
    return True, lines
