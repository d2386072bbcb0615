"""Spans as Discord's markdown, escaped so that everything shows as it was typed."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Final
from urllib.parse import quote

from bot.messages.channel import Channel
from bot.messages.structure import (
    CommandName,
    Deadline,
    Line,
    Maths,
    Mention,
    Span,
    Strong,
    Url,
    plain,
)

MOST_CONTENT: Final = 2000
_KEPT_IN_URL: Final = "%/:?#[]@!$&'()*+,;="

# The library's `escape_markdown` lets mentions, timestamps, links, :emoji: and lists through.
_INLINE: Final = re.compile(
    r"[\\*_~|`<\[]|:(?=//|[\w+-]+:)|@(?=everyone|here)|\.(?=(?i:gg/|com/invite/))"
)
_LINE_START: Final = re.compile(r"^( *)(?=[#>-]|\+ )|^( *\d+)(?=[.)] )", re.MULTILINE)


def markdown(lines: Sequence[Line], commands: Mapping[str, str]) -> str:
    """`commands` holds the ids, by name, that make commands tappable."""
    text = _joined(lines, commands)
    if len(text) > MOST_CONTENT:
        text = _joined(lines, {})
    if len(text) > MOST_CONTENT:
        # Only a great many escapes can do this. The end is kept, as it says what to do next.
        tail = text[-MOST_CONTENT + 2 :]
        text = "…\n" + (tail.partition("\n")[2] or tail)
    return text


def pinged(lines: Sequence[Line]) -> list[int]:
    mentions = (span for line in lines for span in line if isinstance(span, Mention))
    return sorted({int(mention.user) for mention in mentions if _pings(mention)})


def _joined(lines: Sequence[Line], commands: Mapping[str, str]) -> str:
    text = "\n".join(_line(line, commands) for line in lines)
    return _LINE_START.sub(lambda start: f"{start[0]}\\", text)


def _line(line: Line, commands: Mapping[str, str]) -> str:
    # Neighbours of one kind are marked together, as **a****b** is not two bold words.
    parts = []
    for kind, spans in groupby(line, _kind):
        if kind == "bold":
            parts.append(_bold(plain(spans)))
        elif kind == "tag":
            parts.extend(_tag(span, commands) for span in spans)
        else:
            parts.append(_escaped(plain(spans)))
    return "".join(parts)


def _kind(span: Span) -> str:
    # A hand of Bugz stays bare, so that scripts find `Flipped: 3 5 7` in one piece.
    if isinstance(span, Strong) or (isinstance(span, Maths) and "=" in span.text):
        return "bold"
    return (
        "tag"
        if isinstance(span, CommandName | Url | Deadline | Channel) or _pings(span)
        else "plain"
    )


def _pings(span: Span) -> bool:
    return isinstance(span, Mention) and span.user.isdecimal()


def _tag(span: Span, commands: Mapping[str, str]) -> str:
    if isinstance(span, Mention):
        return f"<@{span.user}>"
    if isinstance(span, Channel):
        return f"<#{span.place}>"
    if isinstance(span, Deadline):  # the words stay, as phones do not always keep counting
        return f"{_escaped(span.text)} (<t:{math.ceil(span.at)}:R>)"
    if isinstance(span, Url):  # the brackets mark where it ends, and forbid a preview
        return f"<{quote(span.text, safe=_KEPT_IN_URL)}>"
    id = commands.get(span.text.removeprefix("/"))
    return f"<{span.text}:{id}>" if id else _escaped(span.text)


def _bold(text: str) -> str:
    return f"**{_escaped(text)}**" if text.strip() else text


def _escaped(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", text)
