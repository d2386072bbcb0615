"""What `sumhill run` says when there is no token."""

import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import typer

from adapters.cli.settings import Setup
from adapters.web.config import is_local

WELCOME = """
To play now, open {url} in a browser. Ctrl+C here stops it.
{others}
To play in a chat too, get one or both of these tokens:

  Telegram  Send /newbot to @BotFather, which replies with a token.
  Discord   At https://discord.com/developers/applications choose New Application,
            then Bot, then Reset Token. Switch on Message Content Intent there too.

Put it in {file} and run this again:

  TELEGRAM_TOKEN=your-token
  DISCORD_TOKEN=your-token

To play in a terminal instead:

  {program} play plyt
  {program} play colonyz
"""
OTHERS = "To let phones and tablets on your network join in, set WEB_HOST=0.0.0.0\n"


def welcome(setup: Setup, url: str) -> None:
    link = typer.style(url, bold=True)
    others = OTHERS if is_local(url) else ""
    file = setup.env_file.path or Path.cwd() / ".env"
    typer.echo(WELCOME.format(url=link, others=others, file=file, program=_program()))


def _program() -> str:
    """As it can be typed here: after `make run` it is not on the PATH."""
    path = Path(sys.argv[0])
    on_path = shutil.which("sumhill")
    if on_path and Path(on_path).resolve() == path.resolve():
        return "sumhill"
    with suppress(ValueError):
        path = path.relative_to(Path.cwd())
    return shlex.quote(path.as_posix())
