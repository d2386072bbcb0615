"""Parsing a message at a time gives what parsing the whole file does."""

import pytest
from fluent.syntax import ast, parse

from bot.messages.lazy_bundle import LazyBundle
from bot.messages.words import languages, source_of


def said(bundle, name):
    text, errors = bundle.format_pattern(bundle.get_message(name).value)
    assert errors == []
    return text


@pytest.mark.parametrize("language", languages())
def test_every_message_is_parsed_whole(language):
    bundle = LazyBundle(language, source := source_of(language))
    for entry in parse(source, with_spans=False).body:
        if isinstance(entry, ast.Message):
            assert bundle.has_message(entry.id.name)
            assert entry.equals(bundle._messages[entry.id.name], ignored_fields=["comment"])


def test_messages_and_terms_may_quote_each_other():
    bundle = LazyBundle("en", "a = { b }!\n  .x = X\n# A note\nb =\n  {a.x} {\n -c }\n-c = C")
    assert said(bundle, "a") == "X C!"


def test_a_missing_or_broken_translation_gives_way_to_the_next():
    bundle = LazyBundle("de", "a = A { b }\nc = { $", "a = no\nb = B\nc = C")
    assert [said(bundle, name) for name in "ac"] == ["A B", "C"]
    assert not bundle.has_message("d")
