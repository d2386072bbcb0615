"""docs/python.md is true, and old names behave as they did."""

import ast
import re
import subprocess
import sys
from importlib import import_module

import pytest

from bot.compat.table import MOVED
from bot.messages.words import words_for
from bot.ports import Called, Incoming, Sender
from bot.request import Memory
from tests.bot.conftest import chat, no_errors, seeded, store  # noqa: F401
from tests.compat import surface
from tests.support.chat import HERE, Answers

[EXAMPLE] = re.findall(r"```python\n(.*?)```", surface.DOCS.read_text("utf-8"), re.DOTALL)


def run(code):
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", code], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()


def test_every_offered_name_exists():
    assert len(surface.offered()) > 15
    assert all(hasattr(import_module(module), name) for module, name in surface.offered())


@pytest.mark.slow
def test_the_example_plays_with_offered_names_alone():
    imports = (node for node in ast.parse(EXAMPLE).body if isinstance(node, ast.ImportFrom))
    used = {(node.module, each.name) for node in imports for each in node.names}
    assert used <= set(surface.offered())
    assert re.search(r"^\d+ × \d+ = \?$", run(EXAMPLE), re.MULTILINE)


def test_an_old_path_gives_the_very_same_module():
    assert all(import_module(old) is import_module(new) for old, new in MOVED.items())


@pytest.mark.slow
def test_an_old_path_works_as_a_programs_first_import():
    assert run("from adapters.web.host import Host; print(Host.__name__)") == "Host\n"
    assert run("from bot.service.house import *; print(House.__name__)") == "Runtime\n"


@pytest.mark.slow
def test_the_running_bot_loads_no_old_code():
    loaded = run("import sys, adapters.cli.running, adapters.web.connection; print(*sys.modules)")
    old = sorted(
        name for name in loaded.split() if re.match(r"(adapters|bot|storage)\.compat", name)
    )
    assert old == ["bot.compat", "bot.compat.finder", "bot.compat.table"]


async def test_old_classes_take_their_old_keywords_and_work_together(chat):  # noqa: F811
    from bot.commands.request import Request
    from bot.commands.router import HANDLERS
    from bot.service.house import House

    from bot.lessons.lessons import Lessons

    house = House(chat.store, chat.painter, chat.clock, keep_days=1)
    assert house.easel is house.pictures
    answers = Answers(admin=False, obstacles=())
    incoming = Incoming("1", HERE, Sender("1", "Ada"), Called("help"))
    request = Request(house, Lessons(house=house), Memory(), incoming, answers)
    await HANDLERS["help"](request)
    request.notice("nudge")
    await request.respond()
    assert answers.text == "\n".join(map(words_for().text, ("help", "nudge")))
