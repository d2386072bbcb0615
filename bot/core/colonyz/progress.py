"""How far a player has got with their puzzles. The one in front of them is the Play's turn."""

from dataclasses import dataclass

from bot.core.colonyz.colony import Link


@dataclass(frozen=True)
class Progress:
    # Of the puzzles that are behind them.
    finished: int = 0
    links: int = 0
    # Of all so far.
    first_time: int = 0  # how many were solved in the fewest links at the first go
    hints: int = 0
    # Of this one.
    best: int = 0  # the fewest links that can solve it
    shortest: tuple[Link, ...] = ()  # their own best solution, which they may settle for
    stuck: bool = False
    naming: bool = False  # they have tapped the ★, and are choosing its number
    by_hand: bool = False  # they have laid Bugz themselves, so theirs stay put if they can
