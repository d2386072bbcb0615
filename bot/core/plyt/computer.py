"""A computer's PLYT player. It sees what a player sees, and slips as a person would."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from statistics import fmean
from typing import Final

from bot.core.chance import Chance
from bot.core.maths.calculation import Sign
from bot.core.plyt.methods import Step, method_for
from bot.core.plyt.mountain import Mountain
from bot.core.plyt.standards import MOST_DICE, SIDES, Question, Standard
from bot.core.skill import Skill


@dataclass(frozen=True)
class _Mind:
    sureness: float  # how often it gets the simplest question right
    pace: float  # seconds for each unit of effort
    nerve: int  # the most extra dice that it tries, unless it is losing
    whim: float  # how often it takes a card's option without thinking


_MINDS: Final = {
    Skill.EASY: _Mind(sureness=0.52, pace=3.0, nerve=0, whim=0.6),
    Skill.MEDIUM: _Mind(sureness=0.82, pace=2.4, nerve=1, whim=0.2),
    Skill.HARD: _Mind(sureness=0.975, pace=1.8, nerve=2, whim=0.0),
}
_MASTERS: Final = range(1, SIDES + 1)
_TYPING_SECONDS: Final = 2
_MOST_OFTEN_LATE: Final = 0.5  # so that it still climbs, however hard its Standard
_IMAGINED_ROLLS: Final = 40


def extra_dice(
    skill: Skill,
    standard: Standard,
    most_extra: int,
    bonus: int,
    mountain: Mountain,
    square: int,
    rivals: tuple[int, ...],
    chance: Chance,
    *,
    seconds: int | None,
) -> int:
    """How many dice to roll beyond its Standard. `rivals` are the other climbers' squares."""
    leader = max(rivals, default=square)
    to_go = mountain.summit - square
    last_turn = mountain.summit - leader <= SIDES // 2
    losing = last_turn or leader - square > SIDES
    nerve = _MINDS[skill].nerve + (losing and chance.fraction() < 0.5)
    # Above 1 a likely small move beats an unlikely big one; below 1 it is the other way about.
    caution = min(max(1 + (square - leader) / (2 * SIDES), 0.5), 3)

    def worth(extra: int) -> tuple[float, float]:
        right = _usually_right(skill, standard, standard.dice + extra, seconds)
        moves = [min(master + extra * bonus, to_go) for master in _MASTERS]
        wins_now = right * moves.count(to_go) if last_turn else 0
        return wins_now, right**caution * fmean(moves)

    return max(range(min(nerve, most_extra, MOST_DICE - standard.dice) + 1), key=worth)


def answer(skill: Skill, question: Question, chance: Chance, *, seconds: int | None) -> int | None:
    """What it calls out, or None if it runs out of time."""
    late, right = _odds(skill, question, seconds)
    if chance.fraction() < late:
        return None
    return question.answer if chance.fraction() < right else chance.pick(slips(question))


def choose(
    skill: Skill, options: tuple[tuple[int, int, bool], ...], mountain: Mountain, chance: Chance
) -> int:
    """The index of a card's option. Each is (start square, end square, its own climber?)."""
    if chance.fraction() < _MINDS[skill].whim:
        return chance.below(len(options))

    def worth(index: int) -> float:
        # A square counts for more near the summit: so hinder the leader, and help the last.
        start, end, own = options[index]
        gain = (end / mountain.summit) ** 3 - (start / mountain.summit) ** 3
        return gain if own else -gain

    return max(range(len(options)), key=worth)


def slips(question: Question) -> list[int]:
    """The wrong answers that a person gives."""
    right, dice = question.answer, question.dice
    if formula := question.formula:
        wrong, carried = list(formula.slips), False
    elif question.sign is Sign.TIMES:
        factors = [die for die in dice if die > 1]
        # The fact next door in a table; with nothing but × 1 to do, adding instead.
        wrong = [right + way * right // die for die in factors for way in (1, -1)]
        wrong = wrong if len(factors) > 1 else [sum(dice)]
        carried = right > SIDES**2
    elif question.bond is not None or question.hides_master:
        wrong = [right + 1, right - 1]
        wrong += [right + 10] if right > 10 and right % 10 else []  # 47 + 63 for 100
        carried = False
    else:
        wrong = [right + 1, right - 1]  # miscounted
        wrong += [right - min(dice)] if len(dice) > 3 else []  # missed a die
        carried = right > 20 and sum(die % 10 for die in dice) >= 10
    wrong += [right - 10] if carried else []
    wrong += [-right] if question.negative else []
    wrong += [sum(dice)] if question.sign is Sign.MINUS else []  # missed the sign
    return [slip for slip in wrong if slip != right and question.is_conceivable(slip)]


@lru_cache(maxsize=1024)
def _usually_right(skill: Skill, standard: Standard, dice: int, seconds: int | None) -> float:
    """What it knows of itself. These dice are imagined; it cannot see the table's next ones."""
    imagined = Chance("imagined")
    rolls = (standard.roll(dice, imagined) for _ in range(_IMAGINED_ROLLS))
    return fmean((1 - late) * right for late, right in (_odds(skill, r, seconds) for r in rolls))


def _odds(skill: Skill, question: Question, seconds: int | None) -> tuple[float, float]:
    """The chance of being late, and of being right when it is not."""
    mind = _MINDS[skill]
    formula = question.formula
    effort = max(1.0, formula.effort if formula else sum(map(_effort, method_for(question).steps)))
    right = mind.sureness ** sqrt(effort)
    if seconds is None:
        return 0.0, right
    pressure = ((_TYPING_SECONDS + mind.pace * effort) / seconds) ** 4
    return _MOST_OFTEN_LATE * pressure / (1 + pressure), right


def _effort(step: Step) -> float:
    """About 1 for a table fact, less for a sum, and much more for long multiplication."""
    if step.sign is Sign.DIVIDE and step.right > 2:
        return 1.2 if step.value <= SIDES else 1.5 * len(str(step.value))
    if step.sign is not Sign.TIMES:
        below_zero = min(step.left, step.value) < 0
        return 0.5 + 0.3 * (step.left % 10 + step.right % 10 > 10) + 0.5 * below_zero
    if 10 in (step.left, step.right):
        return 0.3
    digits = len(str(step.left).rstrip("0"))
    return 1.0 if step.left <= SIDES else digits * (1.5 if step.right > 10 else 1.0)
