"""The stored format may only grow."""

import json
from dataclasses import field, make_dataclass
from enum import StrEnum

import pytest

from tests.storage.formats import SNAPSHOT, breaks, broken_promises, current_format, format_of


def test_nothing_that_was_released_has_changed():
    if broken := broken_promises():
        pytest.fail(broken, pytrace=False)


def test_the_snapshot_is_up_to_date():
    snapshot = json.loads(SNAPSHOT.read_text("utf-8"))
    assert current_format() == snapshot, "If you meant that, run: python -m tests.storage.formats"


def sample(name="Seat", ways=("up", "down"), **changes):
    """A stored type with another deep inside it. A field is a type and perhaps a default."""
    fields = {
        "id": (int,),
        "way": (StrEnum(f"{name}Way", ways) | None, None),
        "missed": (int, 0),
        "hints": (tuple[int, ...], field(default_factory=tuple)),
    } | changes
    inner = make_dataclass(name, [(key, *it) for key, it in fields.items() if it], kw_only=True)
    return format_of({"table": make_dataclass("Table", [("seats", dict[int, tuple[inner, ...]])])})


@pytest.mark.parametrize(
    ("change", "where"),
    [
        ({"missed": None, "skipped": (int, 0)}, ".missed was removed"),
        ({"missed": (str, 0)}, ".missed was"),
        ({"missed": (int, 1)}, ".missed was"),
        ({"missed": (int,)}, ".missed was"),
        ({"hints": (tuple[str, ...], ())}, ".hints[] was"),
        ({"hints": (tuple[int, ...], field(default_factory=lambda: (1,)))}, ".hints was"),
        ({"ways": ("up", "under")}, ".way was"),
        ({"score": (int,)}, ".score is new"),
    ],
)
def test_a_break_is_named(change, where):
    [why] = breaks(sample(), sample(**change))
    assert why.startswith("table.seats{}[]" + where)


@pytest.mark.parametrize(
    "change",
    [
        {"name": "Chair"},
        {"ways": ("up", "across", "down")},
        {"id": (int, 0)},
        {"team": (make_dataclass("Team", [("id", int)]) | None, None)},
    ],
)
def test_growing_is_no_break(change):
    assert breaks(sample(), sample(**change)) == []
