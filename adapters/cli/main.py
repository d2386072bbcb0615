"""The `sumhill` command. Each subcommand imports what it needs, so that the rest start quickly."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from adapters.cli.check import check
from adapters.cli.play import play

# From sysexits.h. The systemd unit restarts after the first, and not after the second.
TRY_AGAIN = 75
NEEDS_MENDING = 78

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"sumhill {version('sumhill')}")
        raise typer.Exit


@app.callback()
def sumhill(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play PLYT and NumBugz Colonyz on Discord, on Telegram, in a browser or here (unofficial)."""


@contextmanager
def _one_line() -> Iterator[None]:
    """Report a problem that is no bug of ours without a traceback."""
    from bot.ports import CannotStart, StoreDown

    try:
        yield
    except CannotStart as problem:
        typer.echo(problem, err=True)
        raise typer.Exit(NEEDS_MENDING) from None
    except StoreDown as problem:
        typer.echo(f"Cannot use the database ({problem}). Check it and DATABASE_URL.", err=True)
        raise typer.Exit(TRY_AGAIN) from None


@app.command()
def run() -> None:
    """Run the bot on every platform that has a token, or with none, in a browser."""
    from adapters.cli.running import run_bot
    from adapters.cli.settings import load

    with _one_line():
        if not run_bot(load()):
            raise typer.Exit(NEEDS_MENDING)


app.command()(_one_line()(play))
app.command(context_settings={"ignore_unknown_options": True})(check)


@app.command()
def doctor() -> None:
    """Check the settings, tokens, database and fonts, and say how to mend each."""
    from adapters.cli.doctor import report

    raise typer.Exit(0 if report() else 1)


@app.command()
def backup(
    to: Annotated[
        # Parsed as a path, it would lose the last slash that makes it a folder.
        Path, typer.Argument(help="A new file, or a folder to put a dated file in.", parser=str)
    ] = Path(),
) -> None:
    """Copy the SQLite database. It is safe to do while the bot is running."""
    from adapters.cli.settings import load
    from storage.backup import back_up

    with _one_line():
        copy = back_up(load().settings.database, to)
    typer.echo(f"Saved {copy}")


@app.command()
def telegram_privacy_off() -> None:
    """Let the Telegram bot hear plain typing in groups, and not only replies to it."""
    from adapters.cli.platforms import turn_privacy_off
    from adapters.cli.settings import load

    with _one_line():
        typer.echo(turn_privacy_off(load()))


def main() -> None:
    # A Windows pipe or an old console may lack a letter of a name, or a sign in a sum.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="sumhill")
    finally:
        # Python takes a moment to unload, and would answer another Ctrl+C with a traceback.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
