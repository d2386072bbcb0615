"""Fluent messages, formatted into spans.

In a Fluent file, **this** is strong, `this` is maths, and /this is a command. That markup is read
before any argument goes in, so an argument can never be taken for markup.
"""

import re
from collections.abc import Iterator, Mapping
from enum import Enum
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Final

from bot.core.maths.glossary import Glossary
from bot.core.refusal import Refusal
from bot.messages.lazy_bundle import LazyBundle
from bot.messages.structure import CommandName, Line, Maths, Span, Strong, Text, plain

# Numbers and enums can choose a Fluent variant. A tuple of numbers is shown as maths.
Argument = int | str | Enum | Span | Line | tuple[int, ...]

ENGLISH: Final = "en"
PAGE: Final = "page-"  # begins the key of what a page says in place of a message
_LOCALES: Final = files("bot.messages").joinpath("locales")
_FIRST_SLOT: Final = 0xE000  # private-use characters hold the arguments' places
_SLOT = re.compile("([\ue000-\ue0ff])")
_KEPT_SENTENCES: Final = 2000
_MARKUP = re.compile(r"\*\*(?P<strong>.+?)\*\*|`(?P<maths>.+?)`|(?<![^\s(])(?P<command>/[a-z]+)")
_SHARE_OF = re.compile(r"(\d/\d+|\d%) of (?=\d)")  # the one word in any question


class Words:
    """One language, with English for any message that it lacks."""

    def __init__(self, language: str, *, for_page: bool = False) -> None:
        self.language = language
        self.for_page = for_page
        self._bundle = LazyBundle(language, *map(source_of, dict.fromkeys((language, ENGLISH))))
        # Names and sums go in afterwards, so most sentences have been formatted before.
        self._formatted = lru_cache(_KEPT_SENTENCES)(self._marked)

    @cached_property
    def on_page(self) -> "Words":
        """The same language, as the browser speaks it."""
        return self if self.for_page else Words(self.language, for_page=True)

    @cached_property
    def glossary(self) -> Glossary:
        """For what this language's players type."""
        return Glossary(self.language, self._lists("typed-words"), self._lists("typed-spellings"))

    def _lists(self, key: str) -> dict[str, list[str]]:
        """Lines such as `plus: más, sumar`."""
        entries = (line.partition(":") for line in self._format(key))
        return {head.strip(): re.findall(r"[^,\s][^,]*", rest.strip()) for head, _, rest in entries}

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return False
        return not attribute or attribute in self._bundle.get_message(name).attributes

    def spoken_key(self, key: str) -> str:
        """That of the page's own wording, if these are a page's words and there is one."""
        own = PAGE + key
        if not (self.for_page and self.has(own)):
            return key
        return own if "." in key or self._bundle.get_message(own).value else key

    def lines(self, key: str, /, **arguments: Argument) -> tuple[Line, ...]:
        """The message `key` (or `key.attribute`), one Line for each of its lines."""
        selectors: dict[str, int | str] = {}
        slots: dict[str, Line] = {}
        for name, value in arguments.items():
            if isinstance(value, Enum):
                selectors[name] = value.value
            elif isinstance(value, int):
                selectors[name] = int(value)
            else:
                slot = selectors[name] = chr(_FIRST_SLOT + len(slots))
                slots[slot] = _as_line(value)
        formatted = self._formatted(key, *selectors.items())
        return tuple([self._filled(line, slots) for line in formatted]) if slots else formatted

    def maths(self, text: str) -> str:
        """A question in this language. `lines` does this for all the maths in a message."""
        return _SHARE_OF.sub(lambda share: f"{share[1]} {self.text('maths-of')} ", text)

    def _marked(self, key: str, *arguments: tuple[str, int | str]) -> tuple[Line, ...]:
        return tuple(tuple(map(self._worded, _spans(it))) for it in self._format(key, *arguments))

    def _filled(self, line: Line, slots: Mapping[str, Line]) -> Line:
        spans: list[Span] = []
        for span in line:
            if isinstance(span, Text) and span.text in slots:
                spans += map(self._worded, slots[span.text])
            elif isinstance(span, Strong | Maths):
                text = _SLOT.sub(lambda slot: plain(slots[slot[0]]), span.text)
                spans.append(self._worded(type(span)(text)))
            else:
                spans.append(span)
        return tuple(spans)

    def _worded(self, span: Span) -> Span:
        is_share = isinstance(span, Maths) and " of " in span.text
        return Maths(self.maths(span.text)) if is_share else span

    def line(self, key: str, /, **arguments: Argument) -> Line:
        [line] = self.lines(key, **arguments)
        return line

    def text(self, key: str, /, **arguments: Argument) -> str:
        """For where there is no markup: a button, a picture, a log."""
        return "\n".join(map(plain, self.lines(key, **arguments)))

    def refusal(self, refusal: Refusal, /, **known: Argument) -> tuple[Line, ...]:
        return self.lines(f"refused-{refusal.name}", **known | refusal.facts)

    def _format(self, key: str, *arguments: tuple[str, int | str]) -> list[str]:
        name, _, attribute = self.spoken_key(key).partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise LookupError(f"{key} has only attributes")
        text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        if errors:
            raise LookupError(f"{key}: {errors}")
        return str(text).split("\n")


@cache
def languages() -> tuple[str, ...]:
    names = (each.name for each in _LOCALES.iterdir())
    return ENGLISH, *sorted(name.removesuffix(".ftl") for name in names if name.endswith(".ftl"))


def source_of(language: str) -> str:
    """English is a folder with a file for each subject. A translation is one file."""
    one_file = [_LOCALES / f"{language}.ftl"]
    found = _LOCALES.joinpath(ENGLISH).iterdir() if language == ENGLISH else one_file
    wanted = sorted((file for file in found if file.name.endswith(".ftl")), key=str)
    return "\n".join(file.read_text(encoding="utf-8-sig") for file in wanted)


def language_for(tag: str) -> str:
    """The one that we have for a platform's tag, such as `es-419`."""
    language = tag.lower().replace("_", "-").partition("-")[0]
    return language if language in languages() else ENGLISH


@cache
def words_for(language: str = ENGLISH) -> Words:
    return Words(language)


def _as_line(value: str | Span | Line | tuple[int, ...]) -> Line:
    if isinstance(value, str):
        return (Text(value),)
    if not isinstance(value, tuple):
        return (value,)
    spans = tuple(span for span in value if not isinstance(span, int))
    return spans if len(spans) == len(value) else (Maths(" ".join(map(str, value))),)


def _spans(line: str) -> Iterator[Span]:
    """Outside markup, a slot is a span of its own."""

    def unmarked(text: str) -> Iterator[Span]:
        return map(Text, filter(None, _SLOT.split(text)))

    done = 0
    for mark in _MARKUP.finditer(line):
        yield from unmarked(line[done : mark.start()])
        done = mark.end()
        if mark["strong"]:
            yield Strong(mark["strong"])
        elif mark["maths"]:
            yield Maths(mark["maths"])
        else:
            yield CommandName(mark["command"])
    yield from unmarked(line[done:])
