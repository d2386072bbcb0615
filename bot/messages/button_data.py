"""What a button carries. Every button is a command, tied to a table and perhaps to a prompt."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Key:
    command: str
    text: str = ""
    table: int | None = None  # None if it works anywhere
    prompt: int | None = None  # None if it works for as long as the table does
    once: str = ""  # names its message, so that a double tap acts once; "" if it may act again

    def __str__(self) -> str:
        table, prompt = ("" if part is None else part for part in (self.table, self.prompt))
        return f"{table}:{prompt}:{self.once}:{self.command}:{self.text}"

    @property
    def typed(self) -> str:
        return f"/{self.command} {self.text}".rstrip()


def read_key(data: str) -> Key | None:
    try:
        table, prompt, once, command, text = data.split(":", 4)
        return Key(command, text, _number(table), _number(prompt), once)
    except ValueError:
        return None


def link(command: str, text: str = "") -> str:
    """The data of a button that belongs to no table."""
    return str(Key(command, text))


def _number(text: str) -> int | None:
    return int(text) if text else None
