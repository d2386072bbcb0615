import json
import re
from collections import Counter
from pathlib import Path

import pytest
from typer.testing import CliRunner

from adapters.cli.main import app
from bot.core.colonyz.colony import neighbours

CASES = Path(__file__).parents[2] / "cases"
ANSWER = '{"kind": "answer", "text": "54"}'
LINK = {"kind": "link", "calculation": "one", "flipped": [3, 5], "colony": [[0, 0, 2]]}


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, ["check", *arguments], input=stdin, catch_exceptions=False)


def parsed(lines):
    return [json.loads(line) for line in lines.splitlines()]


def judged(name):
    result = run("--cases", str(CASES / name))
    assert result.exit_code == 0
    return zip(parsed((CASES / name).read_text("utf-8")), parsed(result.stdout), strict=True)


def test_every_answer_case():
    for case, result in judged("answers.jsonl"):
        assert result == case["expect"], case["text"]


def test_every_link_case():
    for case, result in judged("links.jsonl"):
        assert {"verdict": result["verdict"], "linked": len(result["laid"])} == case["expect"], case
        assert not result["laid"] or is_legal(case, result["laid"]), case


def is_legal(case, laid):
    """The rules for where Bugz go, checked without the code that placed them."""
    colony = {(q, r): face for q, r, face in case["colony"]}
    new = {(q, r): face for q, r, face in laid}
    if len(new) < len(laid) or new.keys() & colony.keys():
        return False
    if not Counter(new.values()) <= Counter(case["flipped"]):
        return False
    said = [int(digits) for digits in re.findall(r"\d+", case["text"].partition("PLYT")[0])]
    if case["calculation"].startswith("seq"):
        run = [said[0], said[-1]] if "=" in case["text"] else said
        return is_on_a_path(run, int(case["calculation"][-1]), new, colony)
    touched = {cell for laid_on in new for cell in neighbours(laid_on)} & colony.keys()
    faces = [*new.values(), *(colony[cell] for cell in touched)]
    return (
        is_one_group(set(new))
        and bool(touched) == bool(colony)
        and len(faces) == len(said)
        and Counter(face for face in faces if face != "*") <= Counter(said)
    )


def is_one_group(cells):
    reached = [cells.pop()]
    for cell in reached:
        reached += cells & set(neighbours(cell))
        cells -= set(reached)
    return not cells


def is_on_a_path(run, step, new, colony):
    faces = colony | new

    def paths(numbers, path=()):
        if not numbers:
            yield path
            return
        for cell in neighbours(path[-1]) if path else faces:
            if cell not in path and faces.get(cell) in (numbers[0], "*"):
                yield from paths(numbers[1:], (*path, cell))

    step = run[1] - run[0] if len(run) > 1 else step
    return any(
        new.keys() <= set(path) and bool(colony.keys() & set(path)) == bool(colony)
        for numbers in (run, [run[0] - step, *run], [*run, run[-1] + step])
        for path in paths(numbers)
    )


def test_later_links_build_on_earlier_ones():
    case = LINK | {"calculation": "seq1", "flipped": [3, 4], "text": "2 3; 3 4"}
    [result] = parsed(run("--cases", "-", stdin=json.dumps(case)).stdout)
    assert [face for _, _, face in result["laid"]] == [3, 4]


@pytest.mark.parametrize(
    ("bad", "said"),
    [
        (b"not json", "JSON"),
        (b"\xff\xfe", "UTF-8"),
        (b"[1]", "JSON object"),
        (b"[" * 5000, "JSON"),
        ({"kind": "sum"}, '"kind"'),
        ({"text": 54}, '"text"'),
        ({"calculation": "seq7"}, '"calculation"'),
        ({"flipped": None}, '"flipped"'),
        ({"flipped": [13]}, '"flipped"'),
        ({"flipped": [True]}, '"flipped"'),
        ({"colony": [[0, 0, 2], [10**9, 0, 3]]}, '"colony"'),
        ({"colony": [[0, 0]]}, '"colony"'),
        ({"colony": [[0, 0, 2], [0, 0, 3]]}, '"colony"'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line_is_named_and_the_others_are_judged(bad, said):
    line = bad if isinstance(bad, bytes) else json.dumps(LINK | {"text": "3+2=5"} | bad).encode()
    result = run("--cases", "-", stdin=b"\n".join([ANSWER.encode(), line, ANSWER.encode()]))
    first, error, last = parsed(result.stdout)
    assert first == last == {"answer": 54}
    assert said in error["error"]
    assert (result.exit_code, result.stderr) == (2, f"Line 2: {error['error']}\n")


def test_a_file_saved_on_windows_reads_the_same():
    result = run("--cases", "-", stdin=f"\ufeff{ANSWER}\r\n\r\n{ANSWER}\r\n".encode())
    assert (result.exit_code, parsed(result.stdout)) == (0, [{"answer": 54}] * 2)


def test_a_missing_file_gets_one_line(tmp_path):
    result = run("--cases", str(tmp_path / "lost.jsonl"))
    assert result.exit_code == 2
    assert re.fullmatch(r"Can't read .*lost\.jsonl: .*\n", result.stderr)


@pytest.mark.parametrize("arguments", [(), ("3+2=5", "--cases", "-")])
def test_it_takes_a_calculation_or_a_file(arguments):
    result = run(*arguments)
    assert result.exit_code == 2
    assert "Give a calculation" in result.stderr


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("2x6=4x3", 0, "2 × 6 = 4 × 3 is true. With 2 functions, it's a link for a player on full"),
        ("3+2=5", 0, "on one function"),
        ("9 6 3", 0, "sequence 3"),
        ("5=5+1-1", 0, "no-padding house rule would refuse"),
        ("12x11=130", 1, "12 × 11 makes 132, not 130"),
        ("6x1=2x3", 1, "6 × 1 = 2 × 3 is true, but it isn't a link.\nMultiplying by 1"),
        ("2=2", 1, "needs at least one"),
        ("3", 1, "only for a sequencing player"),
        ("1 9", 1, "isn't a run"),
        ("2 5 9", 1, "From 5 to 9"),
        ("-3+8=5", 1, "below zero"),
        ("3+2", 1, "3 + 2 = …"),
        ("3+2=5; 3+2=6", 1, "on one function.\nNot quite"),
    ],
)
def test_one_calculation_is_refereed(text, status, said):
    result = run(text)
    assert result.exit_code == status
    assert said in result.stdout


def test_the_signs_survive_a_console_without_unicode():
    result = CliRunner(charset="cp1252").invoke(app, ["check", "5-3=2"])
    assert result.stdout.startswith("5 - 3 = 2 is true.")


def test_a_calculation_needs_no_quotes():
    assert run("3", "+", "2", "=", "5").exit_code == 0
