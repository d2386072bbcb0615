"""Simulated learners who forget: how many questions until they know a times table?"""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from statistics import median
from typing import Any, Final

from benchmarks.learners import MODELS
from bot.core.chance import Chance
from bot.core.plyt.dials import STANDARD
from bot.core.plyt.standards import SIDES, Question
from bot.core.table import actions
from bot.core.table.own import Own
from bot.core.table.referee import apply, apply_all
from bot.core.table.state import Table
from bot.games.recording import entries
from bot.games.registry import GAMES, game_at
from bot.ports.records import DAY, Turn

A_DAY: Final = 30  # questions
KNOWN: Final = 0.9  # the chance of recalling a fact a day later
MOST_DAYS: Final = 200
HISTORY: Final = 1000  # turns, as an own game is given
_EASY: Final = {1, 2, 10}


@dataclass(frozen=True)
class Case:
    standard: str
    head_start: float  # the share of its facts that they know, besides the easy ones
    learners: int


CASES: Final = (Case("times 7", 0, 100), Case("times 7", 0.5, 100), Case("multiply 2", 0.5, 15))


class Learner:
    def __init__(self, model: str, case: Case, seed: int) -> None:
        self.standard, self.random, self.now = case.standard, Random(f"{model} {seed}"), 0.0
        sides = range(1, SIDES + 1)
        firsts = [7] if case.standard == "times 7" else sides
        self.questions = [(first, second) for first in firsts for second in sides]
        self.facts = {
            fact: MODELS[model](
                bool(_EASY & {*fact}) or self.random.random() < case.head_start, self.random
            )
            for fact in sorted({(min(dice), max(dice)) for dice in self.questions})
        }

    def answer(self, dice: tuple[int, ...]) -> bool:
        """The shakier the fact, the longer it takes."""
        memory = self.facts[min(dice), max(dice)]
        recall = memory.recall(self.now)
        right = self.random.random() < recall
        self.now += (3 + 8 * (1 - recall)) * self.random.lognormvariate(0, 0.3)
        memory.practise(self.now, right)
        return right

    @property
    def knows_all(self) -> bool:
        return all(memory.recall(self.now + DAY) >= KNOWN for memory in self.facts.values())


def rolled(learner: Learner, seed: int) -> Iterator[None]:
    standard, chance = STANDARD.read({"standard": learner.standard}), Chance(str(seed))
    while True:
        learner.answer(standard.roll(standard.dice, chance).dice)
        yield


def shuffled(learner: Learner, seed: int) -> Iterator[None]:
    """Every fact in turn: what is gained just by leaving none out."""
    chance = Chance(str(seed))
    while True:
        for fact in chance.shuffled(learner.facts):
            learner.answer(fact)
            yield


def chosen(learner: Learner, seed: int) -> Iterator[None]:
    """A new homework each day, through the referee, which starts from the last ones' records."""
    history: list[Turn] = []
    for day in count():
        table: Table[Any] = Table("plyt", f"{seed} {day}", 1, 0, own=Own(1, "homework", 1, A_DAY))
        table = replace(table, play=GAMES["plyt"].on_their_own.start(table, history[-HISTORY:]))
        rules, join = game_at(table).rules, actions.Join(1, 1, {"standard": learner.standard})
        table = apply_all(rules, table, [join, actions.Begin(1)], learner.now).table
        while not table.winners:
            shown = actions.Delivered(table.countdown.serial)
            table = apply(rules, table, shown, learner.now).table
            question: Question = table.playing.question
            given = question.answer - (0 if learner.answer(question.dice) else 1) or 2
            outcome = apply(rules, table, actions.Move(1, "answer", str(given)), learner.now)
            table, turns = outcome.table, entries(outcome.table, outcome.events, learner.now).turns
            history += turns
            yield


Way = Callable[[Learner, int], Iterator[None]]
WAYS: Final[dict[str, Way]] = {"dice": rolled, "shuffled": shuffled, "chosen": chosen}


def questions_needed(model: str, case: Case, way: Way, seed: int) -> int:
    learner = Learner(model, case, seed)
    questions = way(learner, seed)
    for asked in range(MOST_DAYS * A_DAY):
        if learner.knows_all:
            return asked
        if asked % A_DAY == 0:
            learner.now = asked // A_DAY * DAY
        next(questions)
    return MOST_DAYS * A_DAY


def figures(model: str, case: Case) -> dict[str, float]:
    learners = case.learners
    needed = {
        name: [questions_needed(model, case, way, seed) for seed in range(learners)]
        for name, way in WAYS.items()
    }
    sooner = sum(a < b for a, b in zip(needed["chosen"], needed["dice"], strict=True))
    return {
        **{name: round(median(each)) for name, each in needed.items()},
        "sooner_percent": round(100 * sooner / learners),
        **{f"{name}_never": each.count(MOST_DAYS * A_DAY) for name, each in needed.items()},
    }


def main() -> None:
    found = {
        f"{case.standard}, {case.head_start:.0%} known, {model}": figures(model, case)
        for case in CASES
        for model in MODELS
    }
    print(f"{'median questions':36}" + "".join(f"{key:>16}" for key in next(iter(found.values()))))
    for name, row in found.items():
        print(f"{name:36}" + "".join(f"{value:>16}" for value in row.values()))
    print(json.dumps(found))


if __name__ == "__main__":
    main()
