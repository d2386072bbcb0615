"""What a release offers to people and programs, as lines of text.

`0.1.txt` is this module's output for the first release, all of whose public names count. Never
change a release's file. To add the next one's, which holds only the names in docs/python.md:

    python -m tests.compat.surface > tests/compat/0.2.txt
"""

import ast
import asyncio
import inspect
import pkgutil
import re
import textwrap
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import get_args
from unittest.mock import patch

import typer
from aiohttp import web

from adapters.cli.main import app
from adapters.cli.monitor import Monitor
from adapters.cli.settings import KNOWN
from adapters.web.actions import Action, Enter
from adapters.web.files import static_files
from bot.app import COUNTERS
from bot.commands.catalogue import COMMANDS
from storage import open_store
from tests.adapters.web.site import Site

PACKAGES = ("adapters", "bot", "rendering", "storage")
DOCS = Path(__file__).parents[2] / "docs" / "python.md"


def modules():
    for package in PACKAGES:
        yield package
        yield from (
            m.name for m in pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
        )


def offered():
    """The table in docs/python.md, as pairs of a module and a name."""
    rows = re.findall(r"^\| `([\w.]+)` \|([^|]+)\|", DOCS.read_text("utf-8"), re.MULTILINE)
    return [(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)]


def defined_in(module):
    """Its public names, less those that it only imports."""
    names = list(getattr(module, "__all__", ()))
    for node in ast.parse(Path(module.__file__).read_text("utf-8")).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names += (each.id for each in stored_in(node, ast.Name))
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


def stored_in(node, kind):
    """What a statement assigns to, not counting a comprehension's variables."""
    targets = getattr(node, "targets", None) or [node.target]
    found = (each for target in targets for each in ast.walk(target) if isinstance(each, kind))
    return [each for each in found if isinstance(each.ctx, ast.Store)]


def is_ours(thing):
    return (getattr(thing, "__module__", None) or "").partition(".")[0] in PACKAGES


@cache
def members_of(cls):
    """Methods, properties, fields, and what its methods put on `self`."""
    names = set()
    for base in filter(is_ours, cls.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base)}
        for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(base)))):
            if isinstance(node, ast.Assign | ast.AnnAssign):
                stored = stored_in(node, ast.Attribute)
                names |= {each.attr for each in stored if ast.unparse(each.value) == "self"}
    return sorted(name for name in names if not name.startswith("_"))


def parameters_of(thing):
    """Such as `(a, b=1, *, c=...)`, after `async` if it is awaited. None if it is not called."""
    if inspect.isclass(thing):
        thing = thing.__new__ if issubclass(thing, tuple) else thing.__init__
        if not (is_ours(thing) or thing.__name__ == "__new__"):
            return None
    elif not (inspect.isroutine(inspect.unwrap(thing)) and is_ours(thing)):
        return None
    bare = [
        each.replace(annotation=each.empty, default=_literal(each.default))
        for each in inspect.signature(thing).parameters.values()
    ]
    shown = str(inspect.Signature(bare)).replace("Ellipsis", "...")
    return f"async{shown}" if inspect.iscoroutinefunction(thing) else shown


def _literal(default):
    plain = type(default) in (bool, int, float, str, type(None))
    return default if plain or default is inspect.Parameter.empty else ...


def python_lines(module, name):
    thing = getattr(import_module(module), name)
    yield f"name {module}:{name} {parameters_of(thing) or ''}".rstrip()
    if inspect.isclass(thing) and thing.__module__ == module:
        for member in members_of(thing):
            called = parameters_of(getattr(thing, member, None))
            yield f"name {module}:{name}.{member} {called or ''}".rstrip()


def chat_lines():
    for command in COMMANDS:
        yield f"command /{command.name}"
        if command.listed:
            yield f"menu /{command.name}"
        for option in command.options:
            start = f"option /{command.name} {option.name}"
            yield f"{start}: {option.takes.name.lower()}{', named' * option.named}"
            yield from (f"{start} = {value}" for value in option.choices)
            if option.numbers:
                yield f"{start} = {option.numbers[0]} to {option.numbers[-1]}"


def program_lines():
    main = typer.main.get_command(app)
    for name, command in {"": main, **main.commands}.items():
        start = f"program sumhill {name}".rstrip()
        yield start
        for each in command.params:
            yield from (f"{start} {flag}{' (required)' * each.required}" for flag in each.opts)
    yield from (f"setting {name.upper()}" for name in KNOWN)
    yield from (f"metric sumhill_{name}_total" for name in COUNTERS)


async def web_lines():
    routes, add_routes = [], web.Application.add_routes

    def noting(application, added):
        routes.extend(added)
        return add_routes(application, added)

    with patch.object(web.Application, "add_routes", noting):
        async with open_store("sqlite://") as store:
            await (await Site(store).start()).close()
        async with Monitor(None, None, None).listening("127.0.0.1", 0):
            pass
    lines = [f"route {route.method} {route.path}" for route in routes]
    lines += (f"route GET /static/{name}" for name in sorted(static_files()))
    for model in (*get_args(Action), Enter):
        for do in get_args(model.model_fields["do"].annotation):
            lines += (f"frame {do}: {field}" for field in model.model_fields)
    return lines


if __name__ == "__main__":
    python = (line for pair in offered() for line in python_lines(*pair))
    print(*python, *chat_lines(), *program_lines(), *asyncio.run(web_lines()), sep="\n")
