"""CPU time for a picture, encoding included, beside a chess board drawn through cairosvg.

The frames are those of seeded games played through the referee. Each is drawn once, in the order
of play and starting from empty caches, so whatever a new frame has to draw afresh is counted.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from random import Random
from statistics import mean, median, quantiles
from time import process_time
from typing import Final

import cairosvg
import chess
import chess.svg
from rich.console import Console
from rich.table import Table

from benchmarks.frames import colony_frames, mountain_frames
from bot.messages.words import words_for
from rendering import paint
from rendering.sprite import SHELVES

FRAMES: Final = 200  # of each game
FRAMES_A_PEER: Final = 5
PEER_SIZE: Final = 1080  # our width; ours are up to 1280 tall

Sample = tuple[float, int]  # milliseconds and bytes


def timed(draw: Callable[[], bytes]) -> Sample:
    start = process_time()
    png = draw()
    return (process_time() - start) * 1000, len(png)


def ours(view: object) -> bytes:
    return paint(view, words_for()).png


def peer(board: chess.Board) -> bytes:
    svg = chess.svg.board(board, size=PEER_SIZE, lastmove=board.peek())
    return bytes(cairosvg.svg2png(bytestring=svg.encode()))


def chess_positions() -> Iterator[chess.Board]:
    board, chance = chess.Board(), Random(1)
    while not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
        yield board


def measure(games: dict[str, Sequence[object]]) -> dict[str, list[Sample]]:
    """Interleaved, so that a busy machine slows all alike."""
    samples: dict[str, list[Sample]] = {name: [] for name in (*games, "peer")}
    positions = chess_positions()
    for frame in range(FRAMES):
        for name, views in games.items():
            samples[name].append(timed(partial(ours, views[frame])))
        if frame % FRAMES_A_PEER == 0:
            samples["peer"].append(timed(partial(peer, next(positions))))
    return samples


def main() -> None:
    mountains = (view for seed in count() for view in mountain_frames(seed, 2 + seed % 5))
    colonies = (
        view for seed in count() for view in colony_frames(seed, 6) if len(view.colony.bugz) >= 120
    )
    samples = measure(
        {"mountain": list(islice(mountains, FRAMES)), "colony": list(islice(colonies, FRAMES))}
    )

    table = Table("CPU ms", "first", "median", "mean", "p95", "largest kB")
    figures: dict[str, float] = {}
    for name, taken in samples.items():
        times, sizes = zip(*taken, strict=True)
        row = (times[0], median(times), mean(times), quantiles(times, n=20)[-1], max(sizes) / 1000)
        table.add_row(name, *(f"{value:.1f}" for value in row))
        figures |= {f"{name}_cold_ms": times[0], f"{name}_ms": median(times)}
    for name in ("mountain", "colony"):
        figures[f"{name}_vs_peer"] = figures["peer_ms"] / figures[f"{name}_ms"]
    figures["largest_kb"] = max(size for _, size in samples["mountain"] + samples["colony"]) / 1000
    figures["cache_mib"] = sum(each.sprites.currsize for each in SHELVES) / 2**20
    Console().print(table)
    print(json.dumps({key: round(value, 1) for key, value in figures.items()}))


if __name__ == "__main__":
    main()
