"""What discord.py does not document is used in one file, which is the one to check on upgrading."""

import ast
import re
from pathlib import Path

import pytest

import adapters

ADAPTERS = Path(adapters.__file__).parent
GATHERED = ADAPTERS / "discord" / "undocumented.py"
UNDOCUMENTED = re.compile(
    r"discord\.(gateway|http|state|types)\b.*|discord\.utils\.DISCORD_EPOCH"
    r"|.*\.(http|ws)"  # a client's
    r"|(?!self\.\w+$).*\._[a-z]\w*"  # anything private to another object
    r"|self\._(connection|state)"  # inherited
)


def uses(source):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute):
            names.append(ast.unparse(node))
        elif isinstance(node, ast.Import):
            names += [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{each.name}" for each in node.names]
    return [name for name in names if UNDOCUMENTED.fullmatch(name)]


def test_only_one_file_uses_them():
    sources = {path: path.read_text("utf-8") for path in GATHERED.parent.rglob("*.py")}
    assert [path for path, source in sources.items() if uses(source)] == [GATHERED]


@pytest.mark.parametrize(
    "source",
    [
        "from discord.http import Route",
        "from discord import gateway",
        "import discord.state",
        "self._client(room).http.close()",
        "self.ws.open",
        "message._state",
        "self._client._connection",
        "self._connection",
    ],
)
def test_each_kind_of_use_is_noticed(source):
    assert uses(source)
