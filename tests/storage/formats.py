"""The schema of all that is stored as JSON. After adding a field, a value or an event, run:

    python -m tests.storage.formats

A field is known by its path from a stored type, so classes may move and be renamed. Events may
only move, as they are stored under their names.
"""

import json
import sys
from dataclasses import is_dataclass
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from bot.challenges.kinds import KINDS
from bot.core.table.events import EVENTS
from bot.core.table.state import Table
from bot.games.registry import GAMES
from bot.lessons.lesson import Lesson
from bot.roster.pending import Pending
from tests.storage.released import FULL_RELEASES

SNAPSHOT = Path(__file__).with_name("format.json")
CURE = (
    "Users' databases hold the released format, so put it back as it was. To store something "
    "else, add a new field with a default, a new value or a new event."
)
_WORDING = {"title", "description"}


def stored_types():
    types = {"lesson": Lesson, "roster edit": Pending}
    types |= {f"event {event.__name__}": event for event in EVENTS}
    types |= {name: kind.state_type for name, kind in KINDS.items()}
    for name, game in GAMES.items():
        types[f"{name} table"] = Table[game.rules.play_type]
        types |= {f"{name} event {event.__name__}": event for event in game.rules.events}
    return types


class _WithFactories(GenerateJsonSchema):
    """Pydantic leaves out a default that comes from a factory."""

    def get_default_value(self, schema):
        if "default_factory" not in schema:
            return super().get_default_value(schema)
        value = schema["default_factory"]()
        if is_dataclass(value):  # its own fields have their defaults listed, and may be added to
            return TypeAdapter(type(value)).dump_python(value, mode="json", exclude_defaults=True)
        return value


def format_of(types):
    """What is true of each field, by its path."""
    fields = {}
    for name, stored in types.items():
        schema = TypeAdapter(stored).json_schema(schema_generator=_WithFactories)
        fields |= _flattened(name, schema, schema.pop("$defs", {}))
    return dict(sorted(fields.items()))


def current_format():
    return format_of(stored_types())


def _flattened(path, schema, definitions):
    facts = {key: value for key, value in schema.items() if key not in _WORDING}
    if reference := facts.pop("$ref", None):
        return _flattened(path, definitions[reference.rpartition("/")[2]] | facts, definitions)
    options = facts.get("anyOf", [])
    if len(options) == 2 and options[1] == {"type": "null"}:
        del facts["anyOf"]
        return _flattened(path, options[0] | facts | {"nullable": True}, definitions)

    required = facts.pop("required", ())
    parts = {f".{name}": part for name, part in facts.pop("properties", {}).items()}
    for name in required:
        parts[f".{name}"] |= {"needed": True}
    for key, step in ("items", "[]"), ("additionalProperties", "{}"):
        if isinstance(facts.get(key), dict):
            parts[step] = facts.pop(key)
    for key, step in ("prefixItems", "[{}]"), ("anyOf", "|{}"):
        parts |= {step.format(index): part for index, part in enumerate(facts.pop(key, ()))}
    fields = {path: facts}
    for step, part in parts.items():
        fields |= _flattened(path + step, part, definitions)
    return fields


def breaks(old, new):
    """Each reason why data in the old format might not load, or not mean the same."""
    found = []
    for path, was in old.items():
        if path not in new:
            found.append(f"{path} was removed or renamed")
        elif not _fits(was, new[path]):
            found.append(f"{path} was {json.dumps(was)}, and is now {json.dumps(new[path])}")
    for path, facts in new.items():
        if path not in old and facts.get("needed") and path.rpartition(".")[0] in old:
            found.append(f"{path} is new, and has no default")
    return found


def _fits(was, now):
    now = dict(now)
    if "enum" in was and all(value in now.get("enum", ()) for value in was["enum"]):
        now["enum"] = was["enum"]
    if was.get("needed"):  # every old row has it, so a default changes nothing
        now.pop("default", None)
        now["needed"] = True
    return now == was


def broken_promises():
    """Empty, or what has been broken and what to do."""
    now = current_format()
    found = [
        f"{release}: {why}" for release in FULL_RELEASES for why in breaks(release.format, now)
    ]
    return "\n".join([*found, CURE]) if found else ""


def write_format(path, fields):
    """A field to a line, for the sake of diffs."""
    lines = (
        f" {json.dumps(name)}: {json.dumps(facts, sort_keys=True, ensure_ascii=False)}"
        for name, facts in fields.items()
    )
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    if broken := broken_promises():
        sys.exit(broken)
    write_format(SNAPSHOT, current_format())
