"""What a chat wraps round the maths: formatting, emoticons, and what only looks like a sum."""

import re
from typing import Final

from emoji import EMOJI_DATA

from bot.core.maths.characters import plain

# Discord's forms leave an emoji as its name.
_EMOJI_NAMED: Final = {
    name.lower(): emoji
    for emoji, about in EMOJI_DATA.items()
    for name in (about["en"], *about.get("alias", ()))
}
_EMOJI_NAME = re.compile(r"<a?:\w+:\d+>|:[\w+-]+:")
_FENCE = re.compile(r"```[a-z]+\n")
_ESCAPE = re.compile(r"\\(?=[^a-z\d\s])")
_LINE_STYLE = re.compile(r"^ *(?:(?:>>>|>|#{1,3}|-#) +)+", re.MULTILINE)
# 2*3*4 is a sum, so asterisks are emphasis only in a pair that could not be signs.
_EMPHASIS = re.compile(
    r"(?<![\d)\]*])(\*\*\*?|(?<![\d)\]] )\*)(?=[^\s*])(.+?)(?<=[^\s*])\1(?![\d(\[*])"
)
_STRUCK_LINE = re.compile(r"^ *~~([^~\n]+)~~ *$", re.MULTILINE)
_MARKS = re.compile(r"(?:[`_]|\|\|)+")
_FACE: Final = (
    r"(?:>?[:;=]'?-?(?:\)++|\(++|[dpo]++\b|[/|*\]])|\bxd+\b|(?<!\S)</?3+"
    r"|\^[_.-]*+\^++|(?<!\w)[ot>-]_++[ot<-](?!\w)|\\o/)"
)
_FACES = re.compile(rf"^ *{_FACE} +(?=\w)|{_FACE}(?=[ !.]*$)", re.MULTILINE)
_FACE_WITH_DIGIT = re.compile(
    r">?[:;x]'?-?3+|</?3+|[=*>]?8[-*^']?[()|/\]dpo]+|[()]+-?8|0[_.-]+0|o7|\^5|\+1"
    r"|\^[03]\^"
)
_TIME_OR_DATE = re.compile(
    r"[0-2]?\d[:.][0-5]\d(?::[0-5]\d)?|\d\d?([/.-])\d\d?\1\d\d(?:\d\d)?|\d{4}([/.-])\d\d?\2\d\d?"
)
_ADDRESS = re.compile(r"://|\bwww\.")
_MENTION = re.compile(r"<[@#][!&]?\d+>|(?<!\w)@[a-z]\w{2,}")
_MOST_NESTED: Final = 3


def unformatted(text: str) -> str:
    """A message in plain characters, without its emoji, emoticons and formatting marks."""
    text = _EMOJI_NAME.sub(_emoji_named, _ESCAPE.sub("", _FENCE.sub("", plain(text))))
    text = _LINE_STYLE.sub("", _FACES.sub("", text))
    text = _MARKS.sub(_unless_between_digits, text)
    for _ in range(_MOST_NESTED):
        text = _FACES.sub("", _STRUCK_LINE.sub(r"\1", _EMPHASIS.sub(r"\2", text)))
    return re.sub(" +", " ", text).strip()


def _emoji_named(found: re.Match[str]) -> str:
    """Discord has names of its own, so any word will do. But 1200:100:2 divides."""
    name, before, after = found[0], found.string[: found.start()], found.string[found.end() :]
    is_word = re.match(r"<|:[a-z]", name) is not None
    meant = plain(_EMOJI_NAMED.get(name, " " if is_word else name))
    is_inside = re.search(r"[\w)]$", before) and re.match(r" ?[\w(]", after)
    is_number = not is_word or re.search(r"\d", meant)
    return name if is_inside and is_number else meant


def _unless_between_digits(marks: re.Match[str]) -> str:
    """Taking the mark out of 1_2 would make up a 12."""
    before, after = marks.string[: marks.start()], marks.string[marks.end() :]
    return marks[0] if before[-1:].isdigit() and after[:1].isdigit() else ""


def is_chatter(text: str) -> bool:
    """An emoticon, a time, a date or a web address, though it has digits in it."""
    bare = text.strip(" !?.")
    return bool(
        _FACE_WITH_DIGIT.fullmatch(bare) or _TIME_OR_DATE.fullmatch(bare) or _ADDRESS.search(text)
    )


def is_face_or_number(text: str) -> bool:
    """3:) is a little devil, or else a 3 and a smile. Ask before `unformatted` takes the smile."""
    return re.fullmatch(r"[03]:-?[()]+|=3=?", text) is not None


def without_mentions(text: str) -> str:
    return _MENTION.sub(" ", text).strip()
