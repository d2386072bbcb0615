"""PLYT for sprints and homework, as the bot knows it."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from typing import Final

from bot.core.plyt import choosing
from bot.core.plyt.alone import LONGEST_THOUGHT, PLYT_ALONE, is_homework
from bot.core.plyt.play import Play
from bot.core.plyt.stream import Stream
from bot.core.table.state import Table
from bot.games.definition import Alone, Score
from bot.games.plyt.alone_wording import AloneWording, is_pictured
from bot.ports.records import Turn


def start(table: Table[Play], history: Sequence[Turn]) -> Play:
    return Play({}, (), stream=Stream(known=_known(history) if is_homework(table) else {}))


def _known(history: Sequence[Turn]) -> dict[str, int]:
    timed = [turn for turn in history if turn.right and 0 < turn.seconds <= LONGEST_THOUGHT]
    times: defaultdict[tuple[str, int], list[float]] = defaultdict(list)
    for turn in timed:
        times[turn.level, turn.extra].append(turn.seconds)
    limits = {level: choosing.slow_after(each) for level, each in times.items()}
    known: dict[str, int] = {}
    for turn in history:
        if turn.question is not None:
            slow = limits.get((turn.level, turn.extra), inf) < turn.seconds <= LONGEST_THOUGHT
            choosing.note(known, turn.question, missed=turn.hinted or not turn.right, slow=slow)
    return known


def score(play: Play) -> Score:
    stream = play.streaming
    return Score(stream.done, stream.right, stream.gained, stream.hints, stream.rushed)


ALONE: Final = Alone(
    kinds=("sprint", "homework"),
    rules=PLYT_ALONE,
    wording=AloneWording(),
    start=start,
    score=score,
    amounts=(10, 20, 30, 50, 100),
    is_pictured=is_pictured,
)
