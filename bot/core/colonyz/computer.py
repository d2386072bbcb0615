"""A computer's Colonyz player. It sees what a player sees, and misses what a person might."""

from collections.abc import Iterator
from math import comb
from statistics import NormalDist
from typing import Final

from bot.core.chance import Chance
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Colony
from bot.core.colonyz.finding import MOST_NUMBERS, Found, helpful_link, placed
from bot.core.colonyz.ideas import Hand, Idea, natural_idea, promise, runs, shapes, without
from bot.core.colonyz.minds import MINDS, Mind, work_of
from bot.core.colonyz.openings import touches
from bot.core.maths.arithmetic import numbers
from bot.core.skill import Skill

_USUAL_SECONDS: Final = 90
_PATIENCE: Final = 150  # seconds that it will spend on a turn, however long it is allowed
_SPREAD: Final = 0.3  # of how much it gets done in a turn, as a share of the usual
_TEMPTING_STAR: Final = 0.3  # how often it reaches for its ★ while other Bugz are waiting


def how_many(
    skill: Skill,
    calculation: Calculation,
    spares: int,
    unplayed: Hand,
    most: int,
    colony: Colony,
    behind: int,
    chance: Chance,
    *,
    seconds: int | None = _USUAL_SECONDS,
) -> int:
    """How many Bugz to flip. `behind` is its own Bugz left, less the leader's."""
    mind = MINDS[skill]
    usual = _allowed(seconds) / work_of(calculation).each_bug[skill]
    stamina = NormalDist(usual, 0.5 + _SPREAD * usual)
    fit = _fit(calculation, unplayed, colony)
    # Above 1 a big turn is worth a risk; below 1 a sure one is worth more.
    boldness = min(max(1 + behind / 12, 0.6), 2)

    def worth(count: int) -> float:
        odds = [comb(count, n) * fit**n * (1 - fit) ** (count - n) for n in range(count + 1)]
        at_least = [sum(odds[n:]) * (1 - stamina.cdf(n - 0.5)) for n in range(count + 2)]
        enough = range(max(1, count - spares), count + 1)
        return sum((at_least[n] - at_least[n + 1]) * float(n**boldness) for n in enough)

    best = max(range(1, most + 1), key=worth)
    if best == len(unplayed):  # nobody passes up a chance to win
        return best
    return min(max(best + chance.below(2 * mind.whim + 1) - mind.whim, spares + 1), most)


def plan(
    skill: Skill,
    calculation: Calculation,
    flipped: Hand,
    spares: int,
    colony: Colony,
    chance: Chance,
    *,
    seconds: int | None,
    no_padding: bool,
) -> tuple[str, ...]:
    """The links that it sends this turn, in order. They may be too few. It never pads."""
    turn = _Turn(MINDS[skill], calculation, chance, _allowed(seconds))
    sent = []
    while flipped and (found := turn.next_link(flipped, colony, spares)):
        sent.append(found.text)
        flipped = without(flipped, (bug.face for bug in found.link.laid))
        colony = colony.linked(found.link)
    return tuple(sent)


def opening(
    skill: Skill, calculation: Calculation, five: Hand, chance: Chance, *, no_padding: bool
) -> tuple[str, float] | None:
    """Its shout in the race, and after how many seconds; None if it cannot see one."""
    mind = MINDS[skill]
    found = helpful_link(calculation, five, Colony(), no_padding=no_padding)
    if not found or chance.fraction() > mind.sharpness**0.3:
        return None
    luck = 0.6 + 0.4 * (chance.fraction() + chance.fraction())
    return found.text, round(mind.race_seconds * work_of(calculation).race * luck, 1)


def _allowed(seconds: int | None) -> int:
    return min(seconds or _PATIENCE, _PATIENCE)


def _fit(calculation: Calculation, unplayed: Hand, colony: Colony) -> float:
    """Its guess at the share of its Bugz that would have somewhere to go."""
    if calculation.step:
        ready = {idea.laid[0] for idea in runs(calculation.step, unplayed, colony, 2)}
        share = sum(face in ready for face in unplayed) / len(unplayed)
        return share + (1 - share) * 0.1  # one Bug makes a place for the next
    return min(0.65 + 0.03 * len(touches(colony, 1, 1)), 0.95)


class _Turn:
    """It tries one choice of Bugz after another, as a person does, until its time is gone."""

    def __init__(self, mind: Mind, calculation: Calculation, chance: Chance, seconds: int) -> None:
        self._mind = mind
        self._calculation = calculation
        self._work = work_of(calculation)
        self._chance = chance
        self._seconds = float(seconds)

    def next_link(self, flipped: Hand, colony: Colony, spares: int) -> Found | None:
        seen: list[Idea] = []
        # While more must be linked, a careful player looks a little longer for something better.
        second_looks = self._mind.options if len(flipped) > spares + 2 else 0
        for idea in self._glances(flipped, colony):
            if idea and self._chance.fraction() < self._mind.sharpness**idea.effort:
                seen.append(idea)
            second_looks -= bool(seen)
            if len(seen) >= self._mind.options or (seen and second_looks < 0):
                break
        seen.sort(key=lambda idea: (promise(idea, seen, flipped), len(idea.laid)), reverse=True)
        # A run with no room is cut short, as its player would do when told so.
        firsts = [idea.laid[:1] for idea in seen]
        shorter = [idea for idea in self._runs(flipped, colony) if idea.laid in firsts]
        found = next(placed([*seen, *shorter], self._calculation, flipped, colony), None)
        typed = found and self._spend(self._work.typing * len(numbers(found.said)))
        return found if typed else None

    def _spend(self, seconds: float) -> bool:
        self._seconds -= seconds * self._mind.pace * (0.5 + self._chance.fraction())
        return self._seconds >= 0

    def _runs(self, flipped: Hand, colony: Colony) -> list[Idea]:
        step = self._calculation.step
        return runs(step, flipped, colony, self._mind.reach + 1) if step else []

    def _glances(self, flipped: Hand, colony: Colony) -> Iterator[Idea | None]:
        chance, possible_runs = self._chance, self._runs(flipped, colony)
        while self._spend(self._work.glance):
            hand = flipped
            if STAR in hand and len(hand) > 2 and chance.fraction() > _TEMPTING_STAR:
                hand = without(hand, [STAR])
            if self._calculation.step:
                face = chance.pick(hand)
                fitting = (i for i in possible_runs if i.laid[0] == face and {*i.laid} <= {*hand})
                yield max(fitting, key=lambda idea: len(idea.laid), default=None)
            else:
                yield self._equation(hand, colony)

    def _equation(self, hand: Hand, colony: Colony) -> Idea | None:
        """People look first for links that use many of their own Bugz and few of the Colony's."""
        chance = self._chance
        possible = [
            (laying, touching)
            for laying, touching in shapes(self._calculation, hand, colony, MOST_NUMBERS)
            if laying <= self._mind.reach and touching <= 3
        ]
        likely = [shape for shape in possible for _ in range(4 ** (3 - shape[1]))]
        laying, touching = chance.pick(likely)
        if not (open_now := touches(colony, touching, laying)):
            return None
        return natural_idea(tuple(chance.shuffled(hand)[:laying]), chance.pick(open_now))
