"""What a miss costs in a sprint, where the next question is only a message away.

A guess or a dodge pays only by saving time, so a miss that took its time is free. Any other costs
the climber their grip, and a right answer wins that back instead of climbing.
"""

from statistics import fmean
from typing import Final

from bot.core.plyt.stream import Stream

MOST_SLIPPING: Final = 3  # so that someone who stops guessing is soon climbing again
_SHARE_OF_USUAL: Final = 0.75  # any less, and it would pay to wait and then dodge a low Master
_A_REAL_TRY: Final = 10  # seconds; a guesser's own usual time says nothing


def after_miss(stream: Stream, extra: int, seconds: float, *, running: bool) -> int:
    """The new `slipping`. `running` says that the question before was missed too."""
    enough = _SHARE_OF_USUAL * fmean(stream.times) if stream.times else 0
    if running or stream.slipping:
        enough = max(enough, _A_REAL_TRY)
    return min(MOST_SLIPPING, stream.slipping + max(extra, int(seconds < enough)))
