"""An own game: a table with one seat, in a private place, played for a challenge.

Nobody waits for its player, so it has no timer and no reminders.
"""

from dataclasses import dataclass

from bot.core.colours import Colour


@dataclass(frozen=True)
class Own:
    """What its player has been set."""

    challenge: int
    kind: str  # the name of its challenge's kind
    community: int  # that set it. The seat's person, the records and the language are theirs
    count: int | None = None  # questions or puzzles; None for as many as there is time for
    shared: str | None = None  # a seed that gives everyone at one level the same puzzles
    waiting: bool = False  # for its challenge to `Release` it, so that everyone begins together
    begins: bool = False  # its player opened the challenge, and may begin it from here
    team: Colour | None = None
    ends: float | None = None  # when its challenge expects to call time
    hall: int | None = None  # if its turns are reported as those of a lesson there
