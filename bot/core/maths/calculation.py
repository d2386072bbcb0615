"""A calculation as a tree, once it has been read."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


class Sign(StrEnum):
    PLUS = "+"
    MINUS = "−"
    TIMES = "×"
    DIVIDE = "÷"


@dataclass(frozen=True)
class Number:
    value: int
    marked: bool = False  # written [5]: the player means a Bug that is already in the Colony


@dataclass(frozen=True)
class Function:
    sign: Sign
    left: Term
    right: Term


Term = Number | Function


@dataclass(frozen=True)
class Equation:
    left: Term
    right: Term


@dataclass(frozen=True)
class Run:
    """Numbers with no signs between them, as a sequence is called."""

    numbers: tuple[Number, ...]


@dataclass(frozen=True)
class Call:
    """One link as its player called it out."""

    said: Equation | Run
    stars: tuple[int, ...] = ()  # PLYT=5: what a ★ is to stand for
    spot: str | None = None  # "at K"


UNKNOWN = "?"  # in a question, where its answer goes


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", Sign.MINUS)
