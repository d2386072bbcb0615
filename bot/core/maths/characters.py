"""Whatever a keyboard gives, brought down to the few characters that the reader knows.

After `plain`, digits are 0-9, letters are lower case and signs are `+ - × / = ^`. An `x`, a `*`
and a `:` are left alone, as only their neighbours tell whether they are signs.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import Final

from emoji import replace_emoji

KEYCAP: Final = "\u20e3"  # follows the digit in 5️⃣
UNKNOWN: Final = "\ufffd"

_LOOK_ALIKES: Final = {
    "+": "➕˖✚﬩ᐩ",
    "-": "−➖˗⁃─ーｰ",  # and every dash
    "×": "✕✖⨯⨉·⋅∙•・･‧",
    "x": "хχ❌❎✗✘╳",
    "*": "∗⁎✱✳٭",
    "/": "÷➗∕⟋",
    ":": "∶꞉︰",
    "=": "🟰꞊═゠",
    "^": "ˆ",
    ",": "،、‚",
    ".": "。।۔",
    ";": "؛",
    "?": "؟¿❓❔",
    "!": "¡",
    "'": "‘’ʼ´′٬",
    '"': "“”„«»‹›「」『』",
    "[": "【〔⟦",
    "]": "】〕⟧",
    "★": "☆⭐🌟✩✭",
    "→": "➡➔➜⇒⟶⮕",
    "\n": "\r\v\f\x85\u2028\u2029",
    " 10 ": "🔟",
    "": "\u3164\uffa0",  # blanks that Unicode counts as letters
}
_STANDS_FOR: Final = {odd: usual for usual, odds in _LOOK_ALIKES.items() for odd in odds}
_HAN: Final = frozenset("〇零一二三四五六七八九十百千万萬")
_FIRST_PICTURE: Final = "\u2190"  # symbols below this are units and the like: ° №


def plain(text: str) -> str:
    if not text.isascii():
        text = replace_emoji(unicodedata.normalize("NFC", text), _unless_maths)
        text = "".join(
            _numeral("".join(run)) if is_numeral else "".join(run)
            for is_numeral, run in groupby(text, _is_numeral)
        )
    elif text.isprintable():
        return text.lower()
    return "".join(map(_plain_character, text.lower()))


def _unless_maths(emoji: str, _: object) -> str:
    """5️⃣ and ➕ mean something. Any other emoji only parts what is on either side of it."""
    return emoji if KEYCAP in emoji or emoji.rstrip("\ufe0f") in _STANDS_FOR else " "


@lru_cache(maxsize=1024)
def _plain_character(character: str) -> str:
    if character in _STANDS_FOR:
        return _STANDS_FOR[character]
    if character in ("\n", "★", KEYCAP):
        return character
    if character.isdecimal():
        return str(int(character))
    kind = unicodedata.category(character)
    if kind == "Pd":
        return "~" if character in "〜〰" else "-"
    if kind == "Cf" or kind[0] == "M":
        return ""
    if character.isspace() or (kind == "So" and character >= _FIRST_PICTURE):
        return " "
    if kind[0] == "C":
        return UNKNOWN
    return _unstyled(character)


def _unstyled(character: str) -> str:
    """A wide or fancy character as its ordinary self. 6² must never become 62, nor 1½ 11/2."""
    style = unicodedata.decomposition(character)
    if style.startswith("<super>") and character.isdigit():
        return f"^{unicodedata.digit(character)}"
    if style.startswith("<fraction>"):
        return "⁄"
    if character.isnumeric():
        return character if character in _HAN else UNKNOWN
    usual = unicodedata.normalize("NFKC", character).lower()
    if usual == character or len(usual) > len("...") or style.startswith(("<super>", "<sub>")):
        return character
    return "".join(map(_plain_character, usual))


def _is_numeral(character: str) -> bool:
    """A whole number that is not a decimal digit: ⑫, Ⅶ, 五, ፬."""
    if character in _HAN:
        return True
    return (
        unicodedata.category(character) in ("No", "Nl")
        and unicodedata.numeric(character, 0.5).is_integer()
        and not unicodedata.decomposition(character).startswith(("<su", "<fraction>"))
    )


def _numeral(run: str) -> str:
    """Spaced, so that it cannot run into a digit beside it."""
    values = [int(unicodedata.numeric(character)) for character in run]
    if len(run) > 1 and any("ROMAN" in unicodedata.name(character, "") for character in run):
        return UNKNOWN
    if max(values) < 10:
        return f" {''.join(map(str, values))} "
    if all(character in _HAN or "፩" <= character <= "፼" for character in run):
        total = _counted(values, han=run[0] in _HAN)
        return UNKNOWN if total is None else f" {total} "
    return f" {' , '.join(map(str, values))} "


def _counted(values: list[int], *, han: bool) -> int | None:
    """Chinese and Ethiopic numbers: so many hundreds, so many tens, and the rest."""
    if not values:
        return 0
    if values[0] == 0:
        return _counted(values[1:], han=han)
    unit = max(values)
    if unit < (10 if han else 100):
        tens_and_units = len(values) == 2 and values[0] >= 10 > values[1]
        return sum(values) if len(values) == 1 or tens_and_units else None
    at = values.index(unit)
    many, rest = _counted(values[:at], han=han), _counted(values[at + 1 :], han=han)
    if many is None or rest is None or rest >= unit:
        return None
    if han and unit > 10 and rest < 10 and len(values) == at + 2:
        return None  # 一百五 is 150 to some and 105 to others
    return (many or 1) * unit + rest


def without_keycaps(text: str, *, joined: bool) -> str:
    """Emoji pickers put a space after each pick, so 5️⃣ 4️⃣ is 54 wherever it cannot be a run."""
    if joined:
        text = re.sub(rf"(?<=\d){KEYCAP} +(?=\d{KEYCAP})", "", text)
    return text.replace(KEYCAP, "")
