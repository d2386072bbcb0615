"""What a class is shown after working together. It takes plain values, and knows no lesson."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from bot.messages.layout import GAP
from bot.messages.structure import Line, Strong
from bot.messages.words import Words
from bot.ports.records import Work

MOST_PRAISED: Final = 3
# Never fewer go unnamed than this, or than are named, so nobody is last by elimination.
_FEWEST_UNNAMED: Final = 2
_FEWEST_TURNS: Final = 3
_FEWEST_TO_COMPARE: Final = 5
_ACCURATE: Final = 0.8
_IMPROVED: Final = 0.15
_IN_EARNEST: Final = 1 / 3  # right; any less may be someone who types nonsense quickly


class Merit(StrEnum):
    IMPROVEMENT = "improvement"  # the rarest, so it is given first
    ACCURACY = "accuracy"
    EFFORT = "effort"


@dataclass(frozen=True)
class Praised:
    name: str
    merit: Merit
    count: int  # turns tried for effort, and otherwise turns right with no hint


@dataclass(frozen=True)
class EndingView:
    game: str
    gained: int  # by everyone together: squares climbed, or Bugz linked
    praised: tuple[Praised, ...] = ()


def total(work: Sequence[Work]) -> Work:
    """Of one person's. It goes by the last one's game and level."""
    sums = map(sum, zip(*(each[3:] for each in work), strict=True))
    return Work._make((*work[-1][:3], *sums))


def by_person(work: Iterable[Work]) -> dict[int, list[Work]]:
    grouped: dict[int, list[Work]] = {}
    for each in work:
        grouped.setdefault(each.person, []).append(each)
    return grouped


def ending(
    game: str, work: Sequence[Work], before: Sequence[Work], names: Mapping[int, str]
) -> EndingView:
    """Only those in `names` can be praised, and a tie goes to whoever comes first there."""
    now, earlier = by_person(work), by_person(before)
    unnamed = [person for person in names if person in now]
    most = min(MOST_PRAISED, len(unnamed) // 2, len(unnamed) - _FEWEST_UNNAMED)
    praised: list[Praised] = []
    # A merit that nobody has earned leaves its place to another.
    for merit in [*Merit] * MOST_PRAISED:
        scores = {each: _MEASURES[merit](now[each], earlier.get(each, ())) for each in unnamed}
        if len(praised) < most and any(scores.values()):
            best = max(scores, key=scores.__getitem__)
            done = total(now[best])
            count = done.turns - done.late if merit is Merit.EFFORT else done.unaided
            praised.append(Praised(names[best], merit, count))
            unnamed.remove(best)
    praised.sort(key=lambda each: each.name.casefold())  # so that it is no podium
    return EndingView(game, sum(each.gained for each in work), tuple(praised))


def _improvement(work: Sequence[Work], before: Sequence[Work]) -> float:
    """Only within a level: moving to an easier one is none."""
    now = work[-1]
    then = next((each for each in before if (each.game, each.level) == (now.game, now.level)), None)
    if then is None or min(now.turns, then.turns) < _FEWEST_TO_COMPARE:
        return 0
    rise = now.unaided / now.turns - then.unaided / then.turns
    return rise if rise >= _IMPROVED and now.unaided >= _FEWEST_TURNS else 0


def _accuracy(work: Sequence[Work], before: Sequence[Work]) -> float:
    """Ten right out of ten beats three out of three."""
    done = total(work)
    earned = done.unaided >= max(_FEWEST_TURNS, _ACCURATE * done.turns)
    return done.unaided / (done.turns + 1) if earned else 0


def _effort(work: Sequence[Work], before: Sequence[Work]) -> float:
    done = total(work)
    tried = done.turns - done.late
    return tried if tried >= _FEWEST_TURNS and done.right >= _IN_EARNEST * tried else 0


# Each is 0 for someone who has not earned it.
_MEASURES: Final[Mapping[Merit, Callable[[Sequence[Work], Sequence[Work]], float]]] = {
    Merit.IMPROVEMENT: _improvement,
    Merit.ACCURACY: _accuracy,
    Merit.EFFORT: _effort,
}


def ending_lines(words: Words, view: EndingView) -> tuple[Line, ...]:
    """All that the picture shows, for a place that has no pictures."""
    lines = words.lines(f"ending-{view.game}", count=view.gained) if view.gained else ()
    for each in view.praised:
        reason = words.text(f"ending-{each.merit}", count=each.count)
        lines += words.lines("ending-praise", name=Strong(each.name), reason=reason)
    return (GAP, *lines) if lines else ()
