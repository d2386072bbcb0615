"""Colonyz for one player: the daily puzzle, and puzzles as homework."""

from dataclasses import replace
from typing import Final

from bot.core.colonyz.dials import CALCULATION
from bot.core.colonyz.play import Play
from bot.core.colonyz.progress import Progress
from bot.core.colonyz.puzzle.game import PUZZLES, unstarted
from bot.core.colonyz.puzzle.making import solution
from bot.core.table.dials import Choices
from bot.games.colonyz.examples import keeper
from bot.games.colonyz.puzzle_wording import PuzzleWording, hinted_bugz, puzzle_view
from bot.games.colonyz.wording import link_line
from bot.games.definition import Alone, Score
from bot.games.pages import LEARNER, HelpPage
from bot.messages.layout import joined
from bot.messages.words import Words


def _score(play: Play) -> Score:
    """A solution counts while its player tries for a shorter one, in case they walk away."""
    progress = play.progress
    done, links = progress.finished + bool(progress.shortest), len(progress.shortest)
    return Score(done, progress.first_time, progress.links + links, progress.hints)


def _best(seed: str, choices: Choices) -> int:
    return len(solution(seed, 0, CALCULATION.read(choices)).links)


def _solution(seed: str, choices: Choices, words: Words) -> HelpPage:
    play = solution(seed, 0, CALCULATION.read(choices))
    play = replace(play, puzzles=Progress(best=len(play.links)))
    links = joined((link_line(words, link) for link in play.links), "; ")
    return HelpPage((links,), view=puzzle_view(play, keeper(LEARNER, 0, (), words)))


ALONE: Final = Alone(
    kinds=("daily", "homework"),
    rules=PUZZLES,
    wording=PuzzleWording(),
    start=lambda table, history: unstarted(table.play),
    score=_score,
    recorded=lambda turn: replace(turn, flipped=0),
    solution=_solution,
    best=_best,
    hinted_pieces=hinted_bugz,
)
