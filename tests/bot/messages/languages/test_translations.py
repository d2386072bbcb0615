"""Every language is held to the English: its messages, placeholders, markup and limits."""

import re
from functools import cache

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.commands.catalogue import MENU
from bot.messages.words import ENGLISH, languages, source_of, words_for

TRANSLATIONS = languages()[1:]
FILLED_IN = ("typed-words", "typed-spellings")
PLURALS = {"zero", "one", "two", "few", "many", "other"}


class Parts(Visitor):
    """What a pattern depends on, and what the code or a player depends on in it."""

    def __init__(self, pattern):
        self.found = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.found.add(f"${node.id.name}")

    def visit_Variant(self, node):
        if isinstance(node.key, ast.Identifier) and node.key.name not in PLURALS:
            self.found.add(f"[{node.key.name}]")
        self.generic_visit(node)

    def visit_TextElement(self, node):
        self.found |= set(re.findall(r"(?<![^\s(])/[a-z]+|[🏆👉⏱🏔🃏]", node.value))


@cache
def patterns(language):
    found = {}
    for entry in parse(source_of(language)).body:
        assert not isinstance(entry, ast.Junk), entry.content
        if isinstance(entry, ast.Message):
            named = {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
            named |= {entry.id.name: entry.value} if entry.value else {}
            assert not named.keys() & found.keys()
            found |= named
    return found


def texts(pattern):
    """Each way in which it can come out, with a mark for each placeholder."""
    results = [""]
    for element in pattern.elements:
        if isinstance(element, ast.TextElement):
            endings = [element.value]
        elif isinstance(element.expression, ast.SelectExpression):
            endings = [text for each in element.expression.variants for text in texts(each.value)]
        else:
            endings = ["§"]
        results = [start + ending for start in results for ending in endings]
    return results


def test_the_languages():
    assert {"en", "es", "fr", "de", "ru"} <= set(languages())


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_it_has_the_same_messages(language):
    assert sorted(patterns(language).keys() ^ patterns(ENGLISH).keys()) == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_it_has_the_same_placeholders_variants_and_commands(language):
    differences = {
        key: differing
        for key, pattern in patterns(language).items()
        if key in patterns(ENGLISH)
        and (differing := Parts(pattern).found ^ Parts(patterns(ENGLISH)[key]).found)
    }
    assert differences == {}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_its_markup_closes_and_one_line_stays_one_line(language):
    for key, pattern in patterns(language).items():
        if key in FILLED_IN or key not in patterns(ENGLISH):
            continue
        one_line = not any("\n" in text for text in texts(patterns(ENGLISH)[key]))
        for text in texts(pattern):
            assert not (one_line and "\n" in text), key
            for line in text.split("\n"):
                assert line.count("**") % 2 == line.count("`") % 2 == 0, key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_it_says_that_it_is_model_translated(language):
    assert "model-translated" in source_of(language).partition("\n\n")[0].lower()
    assert words_for(language).text("language-name") != "English"


@pytest.mark.parametrize("language", languages())
def test_descriptions_and_labels_fit_the_platforms(language):
    words = words_for(language)
    for command in MENU:
        for option in (None, *command.options):
            assert 0 < len(command.description(words, option)) <= 100, (command.name, option)
    for key, pattern in patterns(language).items():
        if key.startswith(("button-", "box-", "class-button.")):
            assert max(map(len, texts(pattern))) <= 45, key
