"""`sumhill check`: referee one calculation, or a file of cases."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

if TYPE_CHECKING:
    from bot.messages.words import Words

_NO_LINK: Final = 1
_BAD_INPUT: Final = 2
_IN_ASCII: Final = str.maketrans("−×÷★“”…", '-x/*""?', "✅")


def check(
    calculation: Annotated[
        list[str] | None,
        typer.Argument(help='A sum such as "2x6=4x3", or a run such as "2 3 4".'),
    ] = None,
    cases: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Judge one JSON object a line; - is standard input."),
    ] = None,
) -> None:
    """Say whether a calculation is a Colonyz link, and why."""
    from bot.messages.words import words_for

    words = words_for()
    if calculation and cases is None:
        raise typer.Exit(_check_one(" ".join(calculation), words))
    if cases is not None and not calculation:
        raise typer.Exit(_check_file(cases, words))
    typer.echo(words.text("check-usage"), err=True)
    raise typer.Exit(_BAD_INPUT)


def _check_one(text: str, words: "Words") -> int:
    from bot.games.colonyz.checking import verdict
    from bot.messages.structure import plain

    good, lines = verdict(text, words)
    for line in lines:
        typer.echo(_printable(plain(line), sys.stdout.encoding))
    return 0 if good else _NO_LINK


def _printable(text: str, encoding: str) -> str:
    """Not every console or pipe can carry × and −."""
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return text.translate(_IN_ASCII).encode(encoding, "replace").decode(encoding).strip()
    return text


def _check_file(name: str, words: "Words") -> int:
    if name == "-":
        return _check_lines(sys.stdin.buffer, words)
    try:
        file = Path(name).open("rb")  # noqa: SIM115 - a closed pipe is not a fault in this file
    except OSError as error:
        typer.echo(words.text("check-no-file", file=name, why=str(error.strerror)), err=True)
        return _BAD_INPUT
    with file:
        return _check_lines(file, words)


def _check_lines(lines: Iterable[bytes], words: "Words") -> int:
    """One line out for each case in, even a bad one, so that the two files stay in step."""
    from adapters.cli.cases import BadCase, result_of

    status = 0
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            result = result_of(line)
        except BadCase as bad:
            why = words.text(f"check-case-{bad.field}")
            typer.echo(words.text("check-bad-case", line=str(number), why=why), err=True)
            result, status = {"error": why}, _BAD_INPUT
        typer.echo(json.dumps(result))
    return status
