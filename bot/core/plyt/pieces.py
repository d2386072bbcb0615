"""What a question is shown with, in its text and in its picture."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

OF: Final = "of"  # `Words.maths` puts it into the reader's language


class Role(StrEnum):
    RED = "red"
    FIXED = "fixed"
    MASTER = "master"
    NUMBER = "number"  # on no die
    SIGN = "sign"
    MARK = "mark"  # a bracket, a comma or "of"
    ANSWER = "answer"


@dataclass(frozen=True)
class Piece:
    """One thing to show of a question."""

    role: Role
    text: str


def written(pieces: Iterable[Piece]) -> str:
    """`2(3x + 4) = 38, x`: brackets and commas have no spaces inside them."""
    return re.sub(r" ?(\() | ([),])", r"\1\2", " ".join(piece.text for piece in pieces))
