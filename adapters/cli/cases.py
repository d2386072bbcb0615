"""The JSON of `sumhill check --cases`, to and from the code that play uses."""

import json
from typing import Any, Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, STAR, Bug, Colony, Face, distance
from bot.core.colonyz.link import judge
from bot.core.maths.answers import read_answer
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal

_CALCULATIONS: Final = {
    f"seq{kind.step}" if kind.step else kind.value: kind for kind in Calculation
}
_WRITTEN_STAR: Final = "*"
_FURTHEST: Final = 6 * len(SET)  # every Bug in one row; placing needs memory for the whole span


class BadCase(Exception):
    def __init__(self, field: str) -> None:
        super().__init__(field)
        self.field = field


def result_of(line: bytes) -> dict[str, Any]:
    try:
        case = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise BadCase("json") from None
    if not isinstance(case, dict):
        raise BadCase("json")
    if case.get("kind") not in ("answer", "link"):
        raise BadCase("kind")
    if not isinstance(case.get("text"), str):
        raise BadCase("text")
    return _answer(case["text"]) if case["kind"] == "answer" else _link(case)


def _answer(text: str) -> dict[str, Any]:
    try:
        return {"answer": read_answer(text)}
    except Refusal:
        return {"answer": None}


def _link(case: dict[str, Any]) -> dict[str, Any]:
    calculation = _CALCULATIONS.get(str(case.get("calculation")))
    if calculation is None:
        raise BadCase("calculation")
    flipped = [_face(face, "flipped") for face in _listed(case.get("flipped"), "flipped")]
    colony = _colony(case.get("colony"))
    laid: list[Bug] = []
    try:
        for call in read_links(case["text"]):
            link = judge(call, calculation, tuple(flipped), colony)
            colony = colony.linked(link)
            laid += link.laid
            for bug in link.laid:
                flipped.remove(bug.face)
    except Refusal as refusal:
        return {"verdict": refusal.reason, "laid": []}
    cells = [[*bug.cell, _WRITTEN_STAR if bug.face == STAR else bug.face] for bug in laid]
    return {"verdict": "ok", "laid": cells}


def _colony(written: object) -> Colony:
    bugz = []
    for cell in _listed(written, "colony"):
        match cell:
            case [q, r, face] if type(q) is type(r) is int:
                bugz.append(Bug((q, r), _face(face, "colony")))
            case _:
                raise BadCase("colony")
    colony = Colony(tuple(bugz))
    is_scattered = any(distance(bug.cell, bugz[0].cell) > _FURTHEST for bug in bugz)
    if is_scattered or len(colony.at) < len(bugz):
        raise BadCase("colony")
    return colony


def _listed(written: object, field: str) -> list[Any]:
    if not isinstance(written, list):
        raise BadCase(field)
    return written


def _face(written: object, field: str) -> Face:
    if written == _WRITTEN_STAR:
        return STAR
    if type(written) is int and written != STAR and written in SET:
        return written
    raise BadCase(field)
