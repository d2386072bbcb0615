"""The docs' pictures: moments from seeded games of each kind, drawn as the bot draws it."""

from itertools import count
from pathlib import Path
from typing import Final

from benchmarks.frames import colony_frames, mountain_frames
from bot.challenges.sprint.view import Party, SprintView
from bot.core.colonyz.colony import STAR
from bot.core.colonyz.view import ColonyView
from bot.core.colours import Colour
from bot.core.plyt.view import MountainView
from bot.messages.words import words_for
from rendering import paint

FOLDER: Final = Path(__file__).parents[1] / "docs" / "pictures"
PLAYERS: Final = 4


def shows_a_climb(view: MountainView) -> bool:
    """A long move and the card that it earned, with the climbers spread over the mountain."""
    levels = {view.mountain.level(climber.square) for climber in view.climbers}
    squares = sorted(climber.square for climber in view.climbers)
    return (
        view.card is not None
        and view.answered is not None
        and view.answered.answer in range(20, 200)
        and any(path.end - path.start >= 7 and not path.by_level for path in view.paths)
        and len(levels) >= 3
        and len(set(squares)) == PLAYERS
        and squares[0] > 0
        and not set(view.card.squares) & set(squares)
    )


def shows_a_turn(view: ColonyView) -> bool:
    """A link just laid on a Colony that is still large enough to read, with Bugz left to link."""
    return (
        len(view.colony.bugz) in range(24, 40)
        and len({row for _, row in view.colony.at}) <= 8
        and view.newest is not None
        and "=" in view.newest.calculation
        and bool(view.provisional)
        and any(bug.face == STAR for bug in view.colony.bugz)
        and any(len(keeper.flipped) >= 3 for keeper in view.keepers)
    )


def shows_a_late_turn(view: ColonyView) -> bool:
    holding = any(len(keeper.flipped) >= 3 for keeper in view.keepers)
    return len(view.colony.bugz) >= 115 and bool(view.provisional) and holding


def a_race() -> SprintView:
    red, blue, green, *behind = Colour
    ahead = (Party((green,), 0.84), Party((red,), 0.72), Party((blue,), 0.62))
    return SprintView(2900, 3600, (*ahead, Party(tuple(behind), 0.48)), (green,))


def main() -> None:
    mountains = (view for seed in count() for view in mountain_frames(seed, PLAYERS))
    colonies = (view for seed in count() for view in colony_frames(seed, PLAYERS))
    crowded = (view for seed in count() for view in colony_frames(seed, 6))
    chosen = {
        "mountain": next(filter(shows_a_climb, mountains)),
        "colony": next(filter(shows_a_turn, colonies)),
        "large-colony": next(filter(shows_a_late_turn, crowded)),
        "sprint": a_race(),
    }
    FOLDER.mkdir(exist_ok=True)
    for name, view in chosen.items():
        picture = paint(view, words_for())
        (FOLDER / f"{name}.png").write_bytes(picture.png)
        print(f"docs/pictures/{name}.png: {picture.alt}")


if __name__ == "__main__":
    main()
