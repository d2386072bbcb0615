"""The Standards for 13 and over, whose questions are more than dice with a sign between them."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Final, NamedTuple

from bot.core.plyt.formulas.equations import equation
from bot.core.plyt.formulas.formula import Formula
from bot.core.plyt.formulas.shares import fractions, percentages
from bot.core.plyt.formulas.squares import squares


class Form(StrEnum):
    SQUARES = "squares"
    FRACTIONS = "fractions"
    PERCENT = "percent"
    SOLVE = "solve"


class Recipe(NamedTuple):
    dice: int  # with no extra ones
    make: Callable[[tuple[int, ...], bool], Formula]  # from any dice, and a tossed coin


RECIPES: Final[Mapping[Form, Recipe]] = {
    Form.SQUARES: Recipe(1, squares),
    Form.FRACTIONS: Recipe(2, fractions),
    Form.PERCENT: Recipe(2, percentages),
    Form.SOLVE: Recipe(3, equation),
}


@lru_cache(maxsize=1024)
def formula_of(form: Form, dice: tuple[int, ...], heads: bool) -> Formula:
    return RECIPES[form].make(dice, heads)
