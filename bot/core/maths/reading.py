"""A message read as Colonyz links.

It goes through `characters` and `chat` (formatting), `pieces` (one for each link), `spelling`
(words) and `parsing` (the grammar). Nothing that could change a link's meaning is ever dropped:
what is not understood is refused.
"""

import re
from typing import Final

from bot.core.maths import english
from bot.core.maths.calculation import Call, Equation
from bot.core.maths.chat import is_chatter, unformatted
from bot.core.maths.limits import MOST_CHARACTERS, starts_as_maths, too_long
from bot.core.maths.parsing import is_strung_run, parse
from bot.core.maths.pieces import Piece, pieces, stretches, unpicked
from bot.core.maths.spelling import WORD, between_numbers, has_number, whole
from bot.core.refusal import Refusal

_ARROW: Final = "→|-+>|=>"
_FEWEST_IN_A_SUM: Final = 3


def read_links(text: str) -> tuple[Call, ...]:
    """The links in a message, in order: at least one, or an `unreadable` Refusal."""
    text = text.strip()
    if len(text) > MOST_CHARACTERS:
        raise too_long()
    calls = tuple(
        Call(parse(_in_grammar(piece), piece.stars), piece.stars, piece.spot)
        for piece in pieces(unformatted(text))
    )
    if not calls:
        raise Refusal("unreadable", "nothing")
    return calls


def looks_like_link(text: str, *, runs: bool) -> bool:
    """Whether a message with no command deserves a verdict, rather than being chatter.

    `runs` is for a sequencing player, whose `3` is a link. From anyone else it takes three bare
    numbers (`3 2 5`) or a sign (`3+2`) to be an attempt.
    """
    text = text.strip()
    if len(text) > MOST_CHARACTERS:
        return starts_as_maths(text)
    if not has_number(text):
        return False
    plain = unformatted(text)
    if is_chatter(plain) and not is_strung_run(plain):  # 10-11-12 is no date here
        return False
    try:
        said = [call.said for call in read_links(text)]
    except Refusal:
        return _is_near_miss(plain, runs)
    return runs or any(
        isinstance(one, Equation) or len(one.numbers) >= _FEWEST_IN_A_SUM for one in said
    )


def _is_near_miss(text: str, runs: bool) -> bool:
    """Unreadable: but is it a slip of the thumb, or talk that happens to hold a number?"""
    maths = " ".join(unpicked(line).text for line in stretches(text))
    maths = re.sub(whole(english.ROUNDABOUT), "×", maths) if "=" in maths else maths
    numbers, words = len(re.findall(r"\d+|★", maths)), len(WORD.findall(maths))
    has_sign = re.search(r"[\d)\]★] ?[-+×/^*(]|[+×] ?\d.*=", maths) is not None
    if words:
        return "=" in maths and words < numbers and (has_sign or numbers >= _FEWEST_IN_A_SUM)
    if pair := re.fullmatch(r"(\d+)/(\d+)", maths):  # 6/2, but not 25/12 or 10/10
        return 0 < int(pair[2]) < int(pair[1]) and int(pair[1]) % int(pair[2]) == 0
    if has_sign or numbers >= (2 if "=" in maths else _FEWEST_IN_A_SUM):
        return True
    return runs and re.fullmatch(r"[\d ,.★\[\]]+", maths) is not None


def _in_grammar(piece: Piece) -> str:
    """Settle the marks whose meaning depends on whether this is an equation or a run."""
    text, stars = piece.text, piece.stars
    if len(stars) == 1 == text.count("★"):
        text = text.replace("★", f" {stars[0]} ").strip()
    if wrapped := re.fullmatch(r"[(\[{]([^()\[\]{}]*[ ,=][^()\[\]{}]*\d)[)\]}]", text):
        text = wrapped[1]
    text = re.sub(" +", " ", text.replace("==", "="))
    is_sum = re.search(r"[+×/=]|-(?!-*>)", text.replace("=>", ""))
    if not is_sum:
        return between_numbers(f"{_ARROW}|>|&|,? ?(?:{english.THEN})", ",", text)
    text = re.sub(r"^★+ (?=\d)|(?<=\d) ?★+$", "", text)  # only a flourish
    return between_numbers(english.CONJUNCTION, "+", between_numbers(_ARROW, "=", text))
