"""The Fluent files are whole, and hold every message that the code names."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from bot.commands.catalogue import COMMANDS
from bot.messages.words import languages, words_for

ROOT = Path(__file__).parents[3]
LOCALES = ROOT / "bot" / "messages" / "locales"
WORDED = (ast.Constant, ast.IfExp, ast.JoinedStr)


def entries(language):
    files = sorted((LOCALES / language).glob("*.ftl"))
    return [entry for file in files for entry in parse(file.read_text("utf-8")).body]


@pytest.mark.parametrize("language", languages())
def test_no_file_has_junk_or_a_key_that_is_taken(language):
    found = entries(language)
    assert not [entry.content for entry in found if isinstance(entry, ftl.Junk)]
    messages = [entry for entry in found if isinstance(entry, ftl.Message)]
    keys = Counter(message.id.name for message in messages)
    keys.update(f"{m.id.name}.{each.id.name}" for m in messages for each in m.attributes)
    assert [key for key, count in keys.items() if count > 1] == []


@cache
def every_call():
    files = (
        file for top in ("bot", "adapters", "rendering") for file in (ROOT / top).rglob("*.py")
    )
    return [
        (f"{file.name}:{node.lineno}", ast.unparse(node.func), node)
        for file in files
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], WORDED)
    ]


def calls(pattern):
    return [(where, call) for where, name, call in every_call() if re.search(pattern, name)]


def spellings(node):
    """What an argument may be, as patterns. Only a literal is known exactly."""
    if isinstance(node, ast.IfExp):
        return spellings(node.body) + spellings(node.orelse)
    return [node.value if isinstance(node, ast.Constant) else ".*"]


def test_every_refusal_has_a_message_and_gives_it_its_facts():
    words = words_for()
    keys = [entry.id.name for entry in entries("en") if isinstance(entry, ftl.Message)]
    raised = calls("^Refusal$")
    assert len(raised) > 80
    for where, call in raised:
        patterns = ["refused"]
        for argument in call.args:
            patterns = [f"{start}-{part}" for start in patterns for part in spellings(argument)]
        facts = ["host", "game", "player", *(each.arg for each in call.keywords)]
        for pattern in patterns:
            found = [key for key in keys if re.fullmatch(pattern.replace("-.*", ".*"), key)]
            assert found, (where, pattern)
            if found == [pattern] and None not in facts:
                assert words.text(pattern, **dict.fromkeys(facts, 2)), where


def test_every_message_that_the_code_names_exists():
    named = [
        (where, key)
        for where, call in calls(r"(words\.(line|lines|text)|request\.notice)$")
        for key in spellings(call.args[0])
        if isinstance(key, str) and re.fullmatch(r"[a-z][a-z.-]+", key)
    ]
    assert len(named) > 100
    assert [(where, key) for where, key in named if not words_for().has(key)] == []


@pytest.mark.parametrize("language", languages())
def test_every_command_and_option_is_described_in_100_characters(language):
    for command in COMMANDS:
        for option in (None, *command.options) if command.listed else ():
            assert 0 < len(command.description(words_for(language), option)) <= 100
