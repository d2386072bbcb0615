"""A command's arguments, for platforms that have a field for each."""

from dataclasses import dataclass
from enum import Enum, auto


class Takes(Enum):
    TEXT = auto()
    FILE = auto()  # it arrives as `Called.file`
    ROLE = auto()  # it arrives as the role's id


@dataclass(frozen=True)
class Option:
    """Any option may be left out."""

    name: str
    choices: tuple[str, ...] = ()
    numbers: range | None = None
    named: bool = False  # typed after its name, as in `/level spares 2`
    takes: Takes = Takes.TEXT
