"""A Fluent bundle that parses each message when it is first wanted.

The platforms' menus need a few messages from every language. Parsing them all would take
2 MiB and a quarter of a second for each.
"""

import re
from threading import RLock
from typing import Final

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.syntax import FluentParser

_ENTRY: Final = re.compile(r"^(?=(-?[a-zA-Z][\w-]*) *=)", re.MULTILINE)
_REFERENCE: Final = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")
_PARSER: Final = FluentParser(with_spans=False)


class LazyBundle(FluentBundle):
    """A message comes from the first of the `sources` in which it is sound."""

    def __init__(self, language: str, *sources: str) -> None:
        super().__init__([language], use_isolating=False)
        splits = (_ENTRY.split(source) for source in sources)
        self._unparsed = [dict(zip(each[1::2], each[2::2], strict=True)) for each in splits]
        self._lock = RLock()  # pictures are worded on other threads

    def has_message(self, message_id: str) -> bool:
        self._parse(message_id)
        return super().has_message(message_id)

    def get_message(self, message_id: str) -> Message:
        self._parse(message_id)
        return super().get_message(message_id)

    def _parse(self, name: str) -> None:
        with self._lock:
            for entries in self._unparsed:
                if (text := entries.pop(name, None)) and not super().has_message(name):
                    self.add_resource(_PARSER.parse(text))
                    for other in _REFERENCE.findall(text):
                        self._parse(other)
