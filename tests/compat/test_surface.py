"""What was written against a release keeps working."""

import ast
import inspect
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from tests.compat import surface

RELEASED = [
    line
    for path in sorted(Path(__file__).parent.glob("*.txt"))
    for line in path.read_text("utf-8").splitlines()
]


def released(*kinds):
    found = [line for line in RELEASED if line.split()[0] in kinds]
    assert {line.split()[0] for line in found} == set(kinds)
    return found


def parsed(signature):
    """Each parameter's name, with its kind and its default."""
    [function] = ast.parse(f"def f{signature.removeprefix('async')}: pass").body
    given = function.args
    by_place = [("only by place", a) for a in given.posonlyargs] + [("any", a) for a in given.args]
    defaults = [None] * (len(by_place) - len(given.defaults)) + given.defaults
    by_name = [("only by name", a) for a in given.kwonlyargs]
    found = [
        (argument.arg, kind, default and ast.unparse(default))
        for (kind, argument), default in zip(
            by_place + by_name, defaults + given.kw_defaults, strict=True
        )
    ]
    return found + [(star, star, "") for star, a in (("*", given.vararg), ("**", given.kwarg)) if a]


def still_takes(now, then):
    """Whether every call that `then` allowed means the same: only optional parameters are new."""
    if now is None or now.startswith("async") != then.startswith("async"):
        return False
    new, old = parsed(now), parsed(then)
    placed = [each for each in old if each[1] in ("only by place", "any")]
    added = [each for each in new if each not in old]
    kept = new[: len(placed)] == placed and all(each in new for each in old)
    return kept and all(default is not None for _, _, default in added)


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("(a, b=1, *, c)", True),
        ("(a, b=1, d=2, *, c, e=None)", True),
        ("(x, b=1, *, c)", False),
        ("(a, b, *, c)", False),
        ("(a, b=2, *, c)", False),
        ("(a, d=2, b=1, *, c)", False),
        ("(a, /, b=1, *, c)", False),
        ("(a, b=1, *, c, e)", False),
        ("(a, b=1)", False),
        ("async(a, b=1, *, c)", False),
    ],
)
def test_a_signature_may_only_gain_optional_parameters(now, fits):
    assert still_takes(now, "(a, b=1, *, c)") is fits


def test_every_module_can_be_imported():
    for line in released("module"):
        assert import_module(line.split()[1])


def is_kept(line):
    _, path, *signature = line.split(maxsplit=2)
    module, _, name = path.partition(":")
    *owners, last = name.split(".")
    owner = reduce(lambda it, name: getattr(it, name, None), owners, import_module(module))
    if not hasattr(owner, last):
        return not signature and inspect.isclass(owner) and last in surface.members_of(owner)
    thing = getattr(owner, last)
    takes_nothing = (
        inspect.isclass(thing)
        and thing.__mro__ == (thing, object)
        and "__init__" not in vars(thing)
    )
    now = "(self)" if takes_nothing else surface.parameters_of(thing)
    return not signature or still_takes(now, *signature)


def test_every_name_is_there_and_takes_what_it_took():
    assert [line for line in released("name") if not is_kept(line)] == []


def test_every_chat_command_and_option_is_there():
    assert set(released("command", "menu", "option")) - set(surface.chat_lines()) == set()


def test_every_flag_setting_and_metric_is_there():
    assert set(released("program", "setting", "metric")) - set(surface.program_lines()) == set()


async def test_every_route_and_frame_is_there():
    assert set(released("route", "frame")) - set(await surface.web_lines()) == set()
