"""Spans as Telegram's HTML, in which whatever a player wrote stays text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from typing import Final

from bot.messages.structure import (
    CommandName,
    Deadline,
    Line,
    Maths,
    Mention,
    Span,
    Strong,
    Text,
    Url,
    plain,
)

# Telegram ignores entities past the hundredth, and the one that pings tends to come last.
_MOST_ENTITIES: Final = 100
_WORD_JOINER: Final = "\u2060"

# Telegram brings these to life by itself, even in plain text: mentions, commands, tags and links.
_LIVE = re.compile(r"((?<![A-Za-z0-9_])[@/#$]\w+|\w+://\S+|[\w@-]+(?:\.[\w-]+)*\.[^\W\d_]{2}\S*)")
# An app that cannot show a relative time shows the hourglass.
_COUNTDOWN: Final = ' (<tg-time unix="{:.0f}" format="r">⏳</tg-time>)'
_COUNTDOWNS = re.compile(r" \(<tg-time [^>]*>⏳</tg-time>\)")
_SIGN = re.compile(r"[@/#$.]")


def length(text: str) -> int:
    """In UTF-16 units, the stricter of Telegram's two ways to count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def spans_of(lines: Iterable[Line]) -> list[Span]:
    """The lines as one run. Neighbouring text is joined, as Telegram will read it."""
    spans: list[Span] = []
    for span in [span for line in lines for span in (Text("\n"), *line)][1:]:
        if spans and type(span) is Text and type(spans[-1]) is Text:
            spans[-1] = Text(spans[-1].text + span.text)
        else:
            spans.append(_defused(span))
    return spans


def room(spans: list[Span], most: int) -> int:
    """What is left of `most` for their text, beside the countdowns that `html` adds."""
    return most - length(" (⏳)") * sum(isinstance(span, Deadline) for span in spans)


def without_countdowns(html: str) -> str:
    return _COUNTDOWNS.sub("", html)


def tail(spans: list[Span], most: int) -> list[Span]:
    """As much as fits, from the end, which is where a message says what to do next."""
    most = room(spans, most)
    if length(plain(spans)) <= most:
        return spans
    kept: list[Span] = []
    for span in reversed(spans):
        if length(span.text) >= most:
            kept.append(Text(clip(span.text[::-1], most)[::-1]))
            break
        kept.append(span)
        most -= length(span.text)
    return kept[::-1]


def html(spans: list[Span]) -> str:
    text = "".join(map(_html, spans))
    if text.count("</") + sum(isinstance(span, CommandName) for span in spans) <= _MOST_ENTITIES:
        return text
    return "".join(
        _html(span)
        if isinstance(span, Mention | CommandName | Url)
        else escape(_broken(span).text, quote=False)
        for span in spans
    )


def _html(span: Span) -> str:
    match span:
        case Mention(name, user):
            return f'<a href="tg://user?id={user}">{escape(name, quote=False)}</a>'
        case Url(text):
            return f'<a href="{escape(text)}">{escape(text, quote=False)}</a>'
        case Deadline(text, at):
            return escape(text, quote=False) + _COUNTDOWN.format(at)
        case Maths(text):
            return _tagged("code", text)
        case Strong(text):
            return "".join(_inert(text, "b"))
        case Text(text):
            return "".join(_inert(text, None))
        case CommandName(text):
            return escape(text, quote=False)


def _inert(text: str, tag: str | None) -> Iterator[str]:
    """Nothing comes to life inside `code`, and not a character of it has to change."""
    for index, part in enumerate(_LIVE.split(text)):
        yield _tagged("code" if index % 2 else tag, part)


def _tagged(tag: str | None, text: str) -> str:
    text = escape(text, quote=False)
    return f"<{tag}>{text}</{tag}>" if tag and text else text


def _defused(span: Span) -> Span:
    """A mention cannot hold `code`, and Telegram drops the link to someone it does not know."""
    return _broken(span) if isinstance(span, Mention) else span


def _broken(span: Span) -> Span:
    """Break up what would come to life with a character that does not show."""
    text = _LIVE.sub(lambda live: _SIGN.sub(rf"\g<0>{_WORD_JOINER}", live[0]), span.text)
    return replace(span, text=text)
