"""What `sumhill run` says when there is no token."""

import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import typer

from adapters.cli.settings import Setup

HOW = """\
Sumhill has no bot token yet. To play in a chat, get one or both:

  Telegram  Send /newbot to @BotFather, which replies with a token.
  Discord   At https://discord.com/developers/applications choose New Application,
            then Bot, then Reset Token. Switch on Message Content Intent there too.

Put it in {file} and run this again:

  TELEGRAM_TOKEN=your-token
  DISCORD_TOKEN=your-token
"""
GAMES = dict.fromkeys(("", "1", "y", "yes", "plyt"), "plyt") | dict.fromkeys(
    ("2", "colonyz"), "colonyz"
)


def offer_terminal(setup: Setup) -> str | None:
    """Say how to get a token. Returns the game to play meanwhile, if one is chosen."""
    typer.echo(HOW.format(file=setup.env_file.path or Path.cwd() / ".env"))
    for note in setup.env_file.notes:
        typer.echo(f"{note}\n")
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(EOFError, KeyboardInterrupt):
            answer = input("Play here meanwhile? 1 for PLYT, 2 for Colonyz, n for no [1]: ")
            if game := GAMES.get(answer.strip().lower()):
                return game
        typer.echo()
    program = _program()
    typer.echo(f"To play here, with no token:\n\n  {program} play plyt\n  {program} play colonyz")
    return None


def _program() -> str:
    """As it can be typed here: after `make run` it is not on the PATH."""
    path = Path(sys.argv[0])
    on_path = shutil.which("sumhill")
    if on_path and Path(on_path).resolve() == path.resolve():
        return "sumhill"
    with suppress(ValueError):
        path = path.relative_to(Path.cwd())
    return shlex.quote(path.as_posix())
