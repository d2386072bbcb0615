"""A message cut into its links, each parted from its ★ names, its spot and any remarks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from bot.core.maths import english
from bot.core.maths.characters import without_keycaps
from bot.core.maths.chat import without_mentions
from bot.core.maths.spelling import WORD, in_symbols, whole
from bot.core.refusal import Refusal

_BULLET = re.compile(r"[-*×] +|\d[.)] +(?=.*=)")
_LINE_GOES_ON = re.compile(r"(?<=[+/=]) ?\n ?| ?\n ?(?=[+/=])")
# A lone x could also be a spot's letter, or the gap in 3+2=x.
_KISSES = re.compile(
    rf"^(?:{english.KISSES}) (?![+×/=])"
    rf"|(?<![-+×/=@])(?<![-+×/=@] )(?<!\bat)(?<!\bat )(?<!spot)(?<!spot )"
    rf"(?: x| ?{whole(english.KISSES)})+[ !.]*$",
    re.MULTILINE,
)
_PUNCTUATION: Final = " !?.,:\"'*"


@dataclass(frozen=True)
class Piece:
    text: str  # in digits and symbols
    stars: tuple[int, ...] = ()
    spot: str | None = None


def pieces(text: str) -> list[Piece]:
    """One for each link. A `PLYT=5` or `at K` that stands alone goes with the link before it."""
    found: list[Piece] = []
    for stretch in stretches(text):
        piece = unpicked(stretch)
        if found and not (piece.text and found[-1].text):
            piece = _joined(found.pop(), piece)
        found.append(piece)
    return [piece for piece in found if piece.text]


def unpicked(stretch: str) -> Piece:
    stretch, stars = _take_stars(stretch)
    stretch, spot = _take_spot(stretch)
    return Piece(_trimmed(stretch), stars, spot)


def stretches(text: str) -> Iterator[str]:
    """What lies between the breaks, in symbols."""
    text = re.sub(whole(english.SHOUT), " ", _KISSES.sub("", without_mentions(text)))
    lines = [line.strip() for line in _LINE_GOES_ON.sub(" ", text).split("\n") if line.strip()]
    bullets = [bullet for line in lines if (bullet := _BULLET.match(line))]
    could_be_negative = len(lines) == 1 and lines[0].startswith("-")
    if len(bullets) == len(lines) and not could_be_negative:
        lines = [bullet.string[bullet.end() :] for bullet in bullets]
    for line in lines:
        for piece in line.split(";"):
            yield from _equations(_symbols(piece))


def _symbols(piece: str) -> str:
    """In a run a space parts two numbers. In a sum it can only be inside one: 1 728."""

    def read(*, is_sum: bool) -> str:
        separator = "[ .,'_]" if is_sum else "[.,'_]"
        thousands = rf"(?<![\d.,])([1-9]){separator}(\d{{3}})(?![.,]?\d)"
        # Before words become digits, or "2 hundred" would be taken for 2 100.
        digits = re.sub(thousands, r"\1\2", without_keycaps(piece, joined=is_sum))
        return in_symbols(digits)

    as_run = read(is_sum=False)
    return read(is_sum=True) if re.search(r"\d ?(?:[+×/]|-(?!-*>))", as_run) else as_run


def _equations(piece: str) -> list[str]:
    """`3+2=5, 5+1=6` is two links, as it cannot be one."""
    if piece.count("=") < 2:
        return [piece]
    # A pasted line break becomes a space in a one-line box.
    for between in (rf",? ?{whole(english.THEN)}|[,.&] ", r"(?<=\d)[ ,](?=\d)"):
        parts = re.split(between, piece)
        if all(part.count("=") == 1 for part in parts):
            return parts
    return [piece]


def _take_stars(piece: str) -> tuple[str, tuple[int, ...]]:
    """Take `★=5` from the start of a piece, or from after its calculation."""
    name = rf"(?:★|(?<= )\*) ?(?:=|:|{english.NAMING}) ?(\d+)"
    ends = rf"(?= ?(?:$|[,.!★]|{WORD.pattern}))"
    stars: list[int] = []

    def taken(naming: re.Match[str]) -> str:
        before = piece[: naming.start()].rstrip()
        if before.endswith(tuple("+-×/=")):  # the ★ of 3+★=5 is in the sum
            return naming[0]
        stars.append(int(naming[1] or naming[2]))
        return " "

    pattern = rf"(?:{whole(english.CONJUNCTION)} )?(?:\( ?{name} ?\)|{name}(?:{ends}|(?= \d)))"
    return re.sub(pattern, taken, piece), tuple(stars)


def _take_spot(piece: str) -> tuple[str, str | None]:
    at = re.search(rf"\(?(?:{whole(english.AT)} |@ ?)([a-z]{{1,2}})\)?[{_PUNCTUATION}]*$", piece)
    return (piece[: at.start()], at[1].upper()) if at else (piece, None)


def _joined(first: Piece, second: Piece) -> Piece:
    if first.spot and second.spot:
        raise Refusal("unreadable", "two-spots", first=first.spot, second=second.spot)
    return Piece(first.text or second.text, first.stars + second.stars, first.spot or second.spot)


def _trimmed(piece: str) -> str:
    """Without the punctuation at its ends and, round an equation, remarks such as "I think"."""
    edge = f"[{_PUNCTUATION}]"
    if "=" in piece or not re.search(r"\d", piece):
        edge += f"|{whole(english.ASIDES)}"
    # What follows a sign, or comes before one, is a gap in the sum: 3+2=? and x+2=5.
    piece = re.sub(rf"^(?!\.\d)(?:{edge})++(?! ?[+×/=])", "", piece.strip())
    return re.sub(rf"(?<![-+×/=])(?<![-+×/=] )(?:{edge})++$", "", piece).strip()
