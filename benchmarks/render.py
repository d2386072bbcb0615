"""CPU time for a picture, encoding included, beside a chess board drawn through cairosvg.

Many tables take turns, as in a busy bot. Each has its own seeded game, names and language, and is
joined at a random point of its play. Every frame is drawn once, starting from empty caches, and
means are compared, so whatever has to be drawn afresh is counted.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, islice
from random import Random
from statistics import mean, median, quantiles
from time import process_time
from typing import Any, Final

import cairosvg
import chess
import chess.svg
from rich.console import Console
from rich.table import Table

from adapters.cli.tuning import collect_seldom
from benchmarks.frames import colony_frames, mountain_frames
from bot.messages.words import Words, languages, words_for
from rendering import paint
from rendering.sprite import SHELVES

TABLES: Final = 50  # of each kind
FRAMES: Final = 12  # from each table
FRAMES_A_PEER: Final = 15
LARGE: Final = 120  # Bugz
PEER_SIZE: Final = 1080  # our width; ours are up to 1280 tall

# Consonants and vowels, for names.
LETTERS: Final = {
    "en": ("bcdfghjklmnprstvwz", "aeiouy"),
    "de": ("bdfghjklmnprstwz", "aeiouaeiäöü"),
    "es": ("bcdfgjlmnprstvz", "aeiouaeoáéíó"),
    "fr": ("bcçdfgjlmnprstv", "aeiouaeiéèëô"),
    "ru": ("бвгджзклмнпрстфхш", "аеиоуюя"),
}

Sample = tuple[float, int]  # milliseconds and bytes
Frame = tuple[object, Words]


def timed(draw: Callable[[], bytes]) -> Sample:
    start = process_time()
    png = draw()
    return (process_time() - start) * 1000, len(png)


def ours(view: object, words: Words) -> bytes:
    return paint(view, words).png


def peer(board: chess.Board) -> bytes:
    svg = chess.svg.board(board, size=PEER_SIZE, lastmove=board.peek())
    return bytes(cairosvg.svg2png(bytestring=svg.encode()))


def chess_positions() -> Iterator[chess.Board]:
    board, chance = chess.Board(), Random(1)
    while not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
        yield board


def a_name(language: str, chance: Random) -> str:
    """A first name, a full name, a handle, or a name with an emoji."""
    letters = LETTERS.get(language, LETTERS["en"])
    first, last = (
        "".join(chance.choice(letters[n % 2]) for n in range(chance.randint(3, most))).title()
        for most in (8, 12)
    )
    handle = f"{first.lower()}_{chance.randrange(10_000)}"
    return chance.choice((first, first, f"{first} {last}", handle, f"{first} 🦊"))


def a_table(views: Sequence[Any], seats: str, language: str, chance: Random) -> list[Frame]:
    """A run of a game's frames. `seats` is the field that holds the players."""
    start, frames = chance.randint(0, len(views) - FRAMES), list[Frame]()
    names = {player.colour: a_name(language, chance) for player in getattr(views[0], seats)}
    for view in views[start : start + FRAMES]:
        players = tuple(replace(one, name=names[one.colour]) for one in getattr(view, seats))
        frames.append((replace(view, **{seats: players}), words_for(language)))
    return frames


def in_turn(games: Iterator[Sequence[Any]], seats: str, chance: Random) -> list[Frame]:
    """Every table's first frame, then every table's second, and so on."""
    tables = [
        a_table(next(games), seats, chance.choice(languages()), chance) for _ in range(TABLES)
    ]
    return [frame for frames in zip(*tables, strict=True) for frame in frames]


def workload() -> dict[str, list[Frame]]:
    chance = Random(1)
    mountains = (list(mountain_frames(seed, 2 + seed % 5)) for seed in count())
    # Only the last few frames of a game are so large, so one table shows the ends of several.
    ends = (v for seed in count() for v in colony_frames(seed, 6) if len(v.colony.bugz) >= LARGE)
    large = (list(islice(ends, FRAMES)) for _ in count())
    any_size = (list(colony_frames(seed, 2 + seed % 5)) for seed in count(1000))
    return {
        "mountain": in_turn(mountains, "climbers", chance),
        "colony": in_turn(large, "keepers", chance),
        "any_colony": in_turn(any_size, "keepers", chance),
    }


def measure(kinds: dict[str, list[Frame]]) -> dict[str, list[Sample]]:
    """Interleaved, so that a busy machine slows all alike."""
    samples: dict[str, list[Sample]] = {name: [] for name in (*kinds, "peer")}
    positions = chess_positions()
    for at in range(TABLES * FRAMES):
        for name, frames in kinds.items():
            samples[name].append(timed(partial(ours, *frames[at])))
        if at % FRAMES_A_PEER == 0:
            samples["peer"].append(timed(partial(peer, next(positions))))
    return samples


def main() -> None:
    kinds = workload()
    collect_seldom()  # as `sumhill run` does
    samples = measure(kinds)

    table = Table("CPU ms", "first", "median", "mean", "p95", "largest kB")
    figures: dict[str, float] = {}
    for name, taken in samples.items():
        times, sizes = zip(*taken, strict=True)
        row = (times[0], median(times), mean(times), quantiles(times, n=20)[-1], max(sizes) / 1000)
        table.add_row(name, *(f"{value:.1f}" for value in row))
        figures |= {f"{name}_cold_ms": times[0], f"{name}_ms": median(times)}
        figures[f"{name}_mean_ms"] = mean(times)
    for name in kinds:
        figures[f"{name}_vs_peer"] = figures["peer_ms"] / figures[f"{name}_ms"]
        figures[f"{name}_mean_vs_peer"] = figures["peer_mean_ms"] / figures[f"{name}_mean_ms"]
    figures["largest_kb"] = max(size for name in kinds for _, size in samples[name]) / 1000
    figures["cache_mib"] = sum(each.sprites.currsize for each in SHELVES) / 2**20
    Console().print(table)
    print(json.dumps({key: round(value, 1) for key, value in figures.items()}))


if __name__ == "__main__":
    main()
