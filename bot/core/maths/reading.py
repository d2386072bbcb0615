"""A message read as Colonyz links.

It goes through `chat` (characters and formatting), is cut into one piece a link, and each piece
goes through `spelling` (words) and `parsing` (the grammar). Nothing that could change a link's
meaning is ever dropped: what is not understood is refused.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from bot.core.maths.calculation import Call, Equation
from bot.core.maths.characters import without_keycaps
from bot.core.maths.chat import is_chatter, unformatted, without_mentions
from bot.core.maths.language import ENGLISH, Language
from bot.core.maths.limits import MOST_CHARACTERS, starts_as_maths, too_long
from bot.core.maths.parsing import parse, within_range
from bot.core.maths.spelling import WORD, between_numbers, has_number, in_symbols, whole
from bot.core.refusal import Refusal

_THOUSANDS = re.compile(r"(?<![\d.,])([1-9])[ .,'_](\d{3})(?![.,]?\d)")
_BULLET = re.compile(r"[-*×] +|\d[.)] +(?=.*=)")
_LINE_GOES_ON = re.compile(r"(?<=[+/=]) ?\n ?| ?\n ?(?=[+/=])")
_ARROW: Final = "→|-+>|=>"
_PUNCTUATION: Final = " !?.,:\"'*"
_FEWEST_IN_A_SUM: Final = 3


def read_links(text: str, language: Language = ENGLISH) -> tuple[Call, ...]:
    """The links in a message, in order: at least one, or an `unreadable` Refusal."""
    text = text.strip()
    if len(text) > MOST_CHARACTERS:
        raise too_long()
    calls: list[Call] = []
    early: tuple[int, ...] = ()
    for piece in _pieces(unformatted(text), language):
        piece, stars = _take_stars(piece, language)
        piece, spot = _take_spot(piece, language)
        if piece := _trimmed(piece, language):
            stars, early = early + stars, ()
            calls.append(Call(parse(_in_grammar(piece, stars, language)), stars, spot))
        elif calls:  # `PLYT=5` or `at K` on a line of its own
            last = calls[-1]
            calls[-1] = replace(last, stars=last.stars + stars, spot=_one_of(last.spot, spot))
        elif spot:
            break
        else:
            early += stars
    if not calls:
        raise Refusal("unreadable", "nothing")
    return tuple(calls)


def looks_like_link(text: str, *, runs: bool, language: Language = ENGLISH) -> bool:
    """Whether a message with no command deserves a verdict, rather than being chatter.

    `runs` is for a sequencing player, whose `3` is a link. From anyone else it takes three bare
    numbers (`3 2 5`) or a sign (`3+2`) to be an attempt.
    """
    text = text.strip()
    if len(text) > MOST_CHARACTERS:
        return starts_as_maths(text)
    if not has_number(text, language):
        return False
    try:
        said = [call.said for call in read_links(text, language)]
    except Refusal:
        return _is_near_miss(unformatted(text), runs, language)
    return runs or any(
        isinstance(one, Equation) or len(one.numbers) >= _FEWEST_IN_A_SUM for one in said
    )


def _is_near_miss(text: str, runs: bool, language: Language) -> bool:
    if is_chatter(without_keycaps(text, joined=False)):
        return False
    pieces = [
        _trimmed(_take_spot(piece, language)[0], language) for piece in _pieces(text, language)
    ]
    maths = " ".join(pieces)
    numbers, words = len(re.findall(r"\d+", maths)), len(WORD.findall(maths))
    has_sign = re.search(r"[\d)\]★] ?[-+×/^*(]", maths) is not None
    if words:  # a slip of the thumb, or talk that happens to hold a sum?
        return "=" in maths and words < numbers and (has_sign or numbers >= _FEWEST_IN_A_SUM)
    if pair := re.fullmatch(r"(\d+)/(\d+)", maths):  # 6/2, but not 25/12 or 10/10
        return 0 < int(pair[2]) < int(pair[1]) and int(pair[1]) % int(pair[2]) == 0
    if "=" in maths or has_sign or numbers >= _FEWEST_IN_A_SUM:
        return numbers > 0
    return runs and re.fullmatch(r"[\d ,.★\[\]]+", maths) is not None


def _pieces(text: str, language: Language) -> Iterator[str]:
    """One for each link, in symbols."""
    text = re.sub(whole(language.shout), " ", without_mentions(text))
    lines = [line.strip() for line in _LINE_GOES_ON.sub(" ", text).split("\n") if line.strip()]
    bullets = [bullet for line in lines if (bullet := _BULLET.match(line))]
    if len(bullets) == len(lines) > 1:  # alone, "- 3" could be a negative number
        lines = [bullet.string[bullet.end() :] for bullet in bullets]
    for line in lines:
        for piece in line.split(";"):
            yield from _equations(_symbols(piece, language), language)


def _symbols(piece: str, language: Language) -> str:
    def read(*, joined: bool) -> str:
        # Before words become digits, or "2 hundred" would be taken for 2 100.
        digits = _THOUSANDS.sub(r"\1\2", without_keycaps(piece, joined=joined))
        return in_symbols(digits, language)

    apart = read(joined=False)
    return read(joined=True) if re.search(r"\d ?[-+×/]", apart) else apart


def _equations(piece: str, language: Language) -> list[str]:
    """`3+2=5, 5+1=6` is two links, as it cannot be one."""
    if piece.count("=") < 2:
        return [piece]
    parts = re.split(rf",? ?{whole(language.then)}|[,.&] ", piece)
    return parts if all(part.count("=") == 1 for part in parts) else [piece]


def _take_stars(piece: str, language: Language) -> tuple[str, tuple[int, ...]]:
    """Take `★=5` from the start of a piece, or from after its calculation."""
    name = rf"(?:★|(?<= )\*) ?(?:=|:|{language.naming}) ?(\d+)"
    ends = rf"(?= ?(?:$|[,.!★]|{WORD.pattern}))"
    stars: list[int] = []

    def taken(naming: re.Match[str]) -> str:
        before = piece[: naming.start()].rstrip()
        if before.endswith(tuple("+-×/=")):  # the ★ of 3+★=5 is in the sum
            return naming[0]
        stars.append(within_range(naming[1] or naming[2]))
        return " "

    pattern = rf"(?:{whole(language.conjunction)} )?(?:\( ?{name} ?\)|{name}(?:{ends}|(?= \d)))"
    return re.sub(pattern, taken, piece), tuple(stars)


def _take_spot(piece: str, language: Language) -> tuple[str, str | None]:
    at = re.search(rf"\(?(?:{whole(language.at)} |@ ?)([a-z]{{1,2}})\)?[{_PUNCTUATION}]*$", piece)
    return (piece[: at.start()], at[1].upper()) if at else (piece, None)


def _one_of(spot: str | None, other: str | None) -> str | None:
    if spot and other:
        raise Refusal("unreadable", "two-spots", first=spot, second=other)
    return spot or other


def _trimmed(piece: str, language: Language) -> str:
    """Without the punctuation at its ends and, round an equation, remarks such as "I think"."""
    edge = f"[{_PUNCTUATION}]"
    if "=" in piece:
        edge += f"|{whole(language.asides)}"
    # What follows a sign, or comes before one, is a gap in the sum: 3+2=? and x+2=5.
    piece = re.sub(rf"^(?!\.\d)(?:{edge})+(?! ?[+×/=])", "", piece.strip())
    return re.sub(rf"(?<![-+×/=])(?<![-+×/=] )(?:{edge})+$", "", piece).strip()


def _in_grammar(piece: str, stars: tuple[int, ...], language: Language) -> str:
    """Settle the marks whose meaning depends on whether this is an equation or a run."""
    if len(stars) == 1 == piece.count("★"):
        piece = piece.replace("★", f" {stars[0]} ").strip()
    if wrapped := re.fullmatch(r"[(\[{]([^()\[\]{}]*[ ,=][^()\[\]{}]*\d)[)\]}]", piece):
        piece = wrapped[1]
    piece = re.sub(" +", " ", piece.replace("==", "="))
    is_sum = re.search(r"[+×/=]|-(?!-*>)", piece.replace("=>", ""))
    if not is_sum:
        return between_numbers(f"{_ARROW}|>|&|,? ?(?:{language.then})", ",", piece)
    piece = re.sub(r"(?<=\d) ?★+$", "", piece)  # only a flourish
    return between_numbers(language.conjunction, "+", between_numbers(_ARROW, "=", piece))
