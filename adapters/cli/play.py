"""`sumhill play`: a game in the terminal, with no token and no set-up."""

from itertools import zip_longest
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from bot.core.skill import Skill
from bot.core.table.state import FEWEST_SEATS, MOST_SEATS


def play(
    game: Annotated[str, typer.Argument(help="Which game: plyt or colonyz.")],
    players: Annotated[
        int | None,
        typer.Option(
            min=1, max=MOST_SEATS, help="People at this keyboard: 2, or 1 with a computer."
        ),
    ] = None,
    computer: Annotated[
        list[Skill] | None, typer.Option(help="Add a computer player. Repeat for more.")
    ] = None,
    level: Annotated[
        list[str] | None,
        typer.Option(help='A seat\'s level, as after /level: "times 6". Repeat for each seat.'),
    ] = None,
    settings: Annotated[
        str, typer.Option(help='As after /settings: "climb short timer off".')
    ] = "",
    picture: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Where to keep the latest picture.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(dir_okay=False, help="Keep the game in this file, or carry on with it."),
    ] = None,
) -> None:
    """Play here in the terminal, typing or piping the same commands as in a chat."""
    import asyncio

    computers, levels = computer or [], level or []
    people = players or (1 if computers else FEWEST_SEATS)
    seats = people + len(computers)
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        raise typer.BadParameter(f"A game has {FEWEST_SEATS} to {MOST_SEATS} seats, not {seats}.")
    if len(levels) > seats:
        raise typer.BadParameter(f"There are {len(levels)} levels for {seats} seats.")
    _check_choices(game, levels, settings)
    # Each level is chosen as its seat is taken, before a later seat can take its colour.
    seatings = [
        "/level #1",
        *["/guest timer table"] * (people - 1),
        *(f"/computer {skill}" for skill in computers),
    ]
    setup = [
        f"/{game}",
        f"/settings wait off {settings}",  # nobody is kept waiting at their own keyboard
        *map(" ".join, zip_longest(seatings, levels, fillvalue="")),
    ]
    asyncio.run(_play(setup, picture, save))


def _check_choices(game: str, levels: list[str], settings: str) -> None:
    from bot.commands.choosing import read_choices, spelt_out
    from bot.core.table.seating import seat_dials, table_dials
    from bot.games.registry import GAMES

    if game not in GAMES:
        raise typer.BadParameter(f'"{game}". Choose from: {", ".join(GAMES)}', param_hint="GAME")
    given = [("--level", text, seat_dials(GAMES[game].rules)) for text in levels]
    given.append(("--settings", spelt_out(settings, game), table_dials(GAMES[game].rules)))
    for option, text, dials in given:
        chosen = read_choices(text, dials)
        if chosen.refusal or chosen.page:
            offers = "; ".join(f"{dial.name} {'|'.join(dial.offered)}" for dial in dials)
            raise typer.BadParameter(f'"{text}". Choose from: {offers}', param_hint=option)


async def _play(setup: list[str], picture: Path | None, save: Path | None) -> None:
    import asyncio
    import signal

    from platformdirs import user_cache_path

    import rendering
    from adapters.terminal import session
    from adapters.terminal.screen import Screen
    from bot.app import Bot
    from bot.messages.words import words_for
    from bot.ports import CannotStart
    from storage import open_store

    screen = Screen(words_for(), picture or user_cache_path("sumhill") / "board.png")
    try:
        async with open_store(f"sqlite:///{quote(str(save))}" if save else "sqlite://") as store:
            bot = Bot(store, rendering.paint)
            try:
                await session.play(bot, screen, setup)
            except asyncio.CancelledError:
                # By Ctrl+C. Another would break into the closing, with a traceback.
                signal.signal(signal.SIGINT, signal.SIG_DFL)
                raise
            finally:
                await bot.close()
    except CannotStart as problem:
        if not save:
            raise
        raise typer.BadParameter(str(problem), param_hint="--save") from None
