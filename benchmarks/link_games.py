"""Mixed games of Colonyz: how long each link takes to referee, and how the Colony grows."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from time import process_time

from benchmarks.simulation import any_calculation, seat
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Colony, Face, distance
from bot.core.colonyz.dials import CALCULATION
from bot.core.colonyz.events import Flipped, Linked, Stalemate, TurnEnded
from bot.core.colonyz.link import judge
from bot.core.colonyz.openings import open_numbers
from bot.core.colonyz.placement.board import board_of
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from bot.core.skill import Skill
from tests.support.games import Match


@dataclass
class Record:
    links: list[tuple[float, str]] = field(default_factory=list)  # milliseconds and verdict
    open_faces: list[int] = field(default_factory=list)  # at each flip, from 20 Bugz on
    turns: list[tuple[float, bool]] = field(
        default_factory=list
    )  # milliseconds, and if it was lost
    radius: int = 0
    stuck: bool = False


def timed(
    text: str, calculation: Calculation, flipped: tuple[Face, ...], colony: Colony
) -> tuple[float, str]:
    """Reading, judging and placing, on a Colony that nothing has been remembered about."""
    board_of.cache_clear()
    colony, verdict = Colony(colony.bugz), "ok"
    start = process_time()
    try:
        judge(read_links(text)[0], calculation, flipped, colony)
    except Refusal as refusal:
        verdict = refusal.reason
    return 1000 * (process_time() - start), verdict


def mixed_game(seed: int) -> Record:
    rng, record = Random(seed), Record()
    levels = [
        seat(any_calculation(rng), rng.choice(list(Skill)), rng.randint(0, 3))
        for _ in range(2 + seed % 5)
    ]
    match = Match("colonyz", levels, seed=f"links {seed}")
    before, start, spent = match.table, process_time(), 0.0
    for outcome in match.steps():
        spent += 1000 * (process_time() - start)
        for event in outcome.events:
            play = before.playing
            if isinstance(event, Linked):
                calculation = CALCULATION.read(before.seat(event.seat).choices)
                hand = play.fives.get(event.seat, play.hand)
                for text in (event.link.calculation, *_tries(rng, calculation, hand, play.colony)):
                    record.links.append(timed(text, calculation, hand, play.colony))
            elif isinstance(event, Flipped) and len(play.safe.bugz) >= 20:
                record.open_faces.append(len(open_numbers(play.safe).alone))
            elif isinstance(event, TurnEnded):
                record.turns.append((spent, event.lost))
                spent = 0
            record.stuck |= isinstance(event, Stalemate)
        before, start = match.table, process_time()
    record.radius = max(distance(bug.cell) for bug in match.table.playing.safe.bugz)
    return record


def _tries(
    rng: Random, calculation: Calculation, hand: tuple[Face, ...], colony: Colony
) -> Iterator[str]:
    """What a person might also send: true but heedless of the touch rule, and often a slip."""
    if step := calculation.step:
        length = rng.randint(1, min(8, 12 // step))
        start = rng.randint(1, 12 - step * (length - 1))
        text = " ".join(str(start + step * at) for at in range(length))
    else:
        own = [face for face in hand if face != STAR]
        length = 3 if calculation is Calculation.ONE else rng.randint(4, 8)
        text = true_equation(rng, own, [b.face for b in colony.bugz if b.face != STAR], length)
    yield text
    if rng.random() < 0.25:
        yield rng.choice([f"{text}1", f"{text} +", f"I think {text}!", f"{text} at K"])


def true_equation(rng: Random, own: list[int], others: list[int], length: int) -> str:
    """Sums and differences of as many of `own` as will go, made up with `others`."""
    for _ in range(50):
        numbers = rng.sample(own, min(len(own), length - rng.randint(1, 2)))
        numbers += rng.choices(others or range(1, 13), k=length - 1 - len(numbers))
        with suppress(ValueError):
            return signed(rng, numbers)
    return signed(rng, [1] * (length - 1))


def signed(rng: Random, numbers: list[int]) -> str:
    """These numbers with signs that bring them to a face. Raises ValueError if none is found."""
    for _ in range(200):
        terms = [numbers[0], *(rng.choice([number, -number]) for number in numbers[1:])]
        if 1 <= sum(terms) <= 12:
            return f"{terms[0]}{''.join(f'{term:+}' for term in terms[1:])}={sum(terms)}"
    raise ValueError(numbers)
