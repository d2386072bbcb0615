"""Messages as lines on a terminal, with each button shown as the command that it stands for."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, groupby
from pathlib import Path
from typing import Final

from rich.console import Console
from rich.text import Text

from bot.messages import structure
from bot.messages.structure import Button, File, Message, Picture
from bot.messages.words import Words

_STYLES: Final = {
    structure.Strong: "bold",
    structure.Maths: "bold cyan",
    structure.Mention: "bold",
    structure.CommandName: "green",
}


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Go quiet, but do not exit from inside whichever of the bot's tasks was printing."""
        with suppress(SystemExit):
            super().on_broken_pipe()


class Screen:
    def __init__(self, words: Words, picture_file: Path) -> None:
        self.words = words
        self._picture_file = picture_file
        self._console = _Console(highlight=False, soft_wrap=True)

    @property
    def is_closed(self) -> bool:
        """Whatever was reading it, such as `head`, has gone."""
        return self._console.quiet

    def show(self, message: Message) -> None:
        self._console.print()
        for line in message.lines:
            self._console.print(Text.assemble(*((s.text, _STYLES.get(type(s), "")) for s in line)))
        buttons = [button for row in message.buttons for button in row if not button.opens_box]
        for command in _commands(buttons):
            self._console.print(Text(f"  {command}", "dim"))
        if message.picture:
            self._save(message.picture)
        if message.file:
            self._keep(message.file)

    def say(self, key: str, /, **arguments: str) -> None:
        self._console.print(Text(self.words.text(key, **arguments), "dim"))

    def _save(self, picture: Picture) -> None:
        file = self._picture_file
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            # Renamed into place, so that a viewer watching the file never sees half of it.
            draft = file.with_name(f"{file.name}.part")
            draft.write_bytes(picture.png)
            draft.replace(file)
        except OSError as error:
            self.say("terminal-unsaved", file=str(file), why=error.strerror or "")
        else:
            self.say("terminal-picture", file=str(file))

    def _keep(self, file: File) -> None:
        try:
            self.say("terminal-file", file=str(_written(file)))
        except OSError as error:
            self.say("terminal-file-unsaved", file=file.name, why=error.strerror or "")


def _written(file: File) -> Path:
    """In the working folder, and never over a file that is there."""
    name = Path(Path(file.name).name)
    path, copies = Path.cwd() / name, count(2)
    while path.exists():
        path = path.with_stem(f"{name.stem}-{next(copies)}")
    with path.open("xb") as opened:
        opened.write(file.content)
    return path


def _commands(buttons: list[Button]) -> Iterator[str]:
    """A keypad, whose labels are only what follows the command, takes one line."""

    def keypad(button: Button) -> str | None:
        command, _, last = button.typed.rpartition(" ")
        return command if last == button.label else None

    width = max((len(button.typed) for button in buttons if not keypad(button)), default=0)
    for command, run in groupby(buttons, keypad):
        if command:
            yield f"{command} {' | '.join(button.label for button in run)}"
        else:
            yield from (f"{button.typed:<{width}}    {button.label}" for button in run)
