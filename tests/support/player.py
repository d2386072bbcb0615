"""A player who goes by a message's text alone, as someone who cannot see pictures would."""

import itertools
import math
import re
from dataclasses import dataclass

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Colony
from bot.core.colonyz.finding import find_links

NUMBERS = r"((?:(?:\d+|★) ?)+)"
COLOURS = {"🔴": "red", "🔵": "blue", "🟢": "green", "🟡": "yellow", "🟣": "purple", "🟠": "orange"}
SIGNS = {"+": lambda a, b: a + b, "-": lambda a, b: a - b, "x": lambda a, b: a * b}


@dataclass(frozen=True)
class Move:
    name: str  # of the account whose move it is
    text: str  # to send as an ordinary message; a command starts with "/"


def next_move(text):
    """What to send after a message, given as plain text; None if it asks nothing of a person.

    In Colonyz the player's Calculation must be `one`, which is the default.
    """
    if "🏆" in text:
        return None
    if racer := re.search(rf"^\S+ (.+?) \(one function\) Flipped: {NUMBERS}", text, re.M):
        return Move(racer[1], equation(racer[2].split(), []) or _opening(racer[2].split()))
    prompt = re.search(r"^👉 \S+ (?:\w+ \(with (.+?)\)|(.+?)), (.*)", text, re.M | re.S)
    return Move(prompt[1] or prompt[2], _reply(text, prompt[3])) if prompt else None


def _opening(five):
    """Every five holds one, but it may take more than three Bugz."""
    faces = [STAR if face == "★" else int(face) for face in five]
    for no_padding in (True, False):
        for link in find_links(Calculation.ONE, tuple(faces), Colony(), no_padding=no_padding):
            return link.text
    return None


def _reply(text, prompt):
    if question := re.search(r"^(.+ = \?|.+ \? = \d+)", prompt, re.M):
        return str(solve(question[1]))
    if option := re.search(r"^(\S+) .+? \d+ → (\d+)", prompt, re.M):
        return f"/choose {COLOURS[option[1]]} {option[2]}"
    if "/roll" in prompt or prompt.startswith("your turn to roll"):
        return "/roll"
    if hand := re.search(rf"^Flipped: {NUMBERS}", prompt, re.M):
        alone = re.search(rf"^Open alone: {NUMBERS}", text, re.M)
        together = re.search(r"^Open together: (.*)$", text, re.M)
        groups = [group.split() for group in together[1].split(" · ")] if together else []
        pairs = [group for group in groups if len(group) == 2]
        hand = hand[1].split()
        link = equation(hand, alone[1].split()) if alone else None
        return link or _with_pair(hand, pairs) or "/done"
    return f"/flip {min(3, _own_bugz_left(text))}"


def _own_bugz_left(text):
    badge = re.search(r"^👉 (\S+)", text, re.M)[1]
    return int(re.search(rf"Bugz left: .*?{badge} (\d+)", text)[1])


def solve(question):
    """`6 × 9`, with or without its `= ?`; or a number bond, `7 + ? = 10`."""
    if "●" in question:
        return question.count("●")
    if re.search(r"[²√/%x]", question):
        return _solve_formula(question)
    left, _, right = question.replace("− ", "-").replace("−", "-").partition("=")
    numbers = [int(number) for number in re.findall(r"-?\d+", left)]
    if "?" in left:
        missing = int(right) - sum(numbers)
        return -missing if "-?" in left else missing
    if "÷" in left:
        return numbers[0] // math.prod(numbers[1:])
    return math.prod(numbers) if "×" in left else sum(numbers)


def _solve_formula(question):
    """`7² − √16`, `3/4 of 48`, `35% of 60` or `3x + 4 = 19, x = ?`, in any language."""
    left, _, right = question.replace("−", "-").partition(" = ")
    rewritten = {
        "²": "**2",
        r"√(\d+)": r"\1**0.5",
        "%": "/100",
        r" [^\W\d]{2,3} ": "*",
        r"(\d)([x(])": r"\1*\2",
    }
    for written, python in rewritten.items():
        left = re.sub(written, python, left)
    assert re.fullmatch(r"[-+*/(). \dx]+", left), question
    at_0, at_1 = (eval(left, {"x": x}) for x in (0, 1))  # noqa: S307
    return round((int(right.partition(",")[0]) - at_0) / (at_1 - at_0) if "x" in left else at_0)


def equation(hand, alone):
    """Two flipped Bugz and an open number; in the race, three flipped Bugz."""
    if not alone:
        return _first(itertools.combinations(hand, 3))
    return _first((*two, one) for two in itertools.combinations(hand, 2) for one in alone)


def _with_pair(hand, pairs):
    return _first((face, *pair) for face in hand for pair in pairs)


def _first(triples):
    for triple in triples:
        for a, b, c in itertools.permutations(triple):
            for sign, work in SIGNS.items():
                if "★" in (a, b) or (sign == "x" and "1" in (a, b)):
                    continue
                value = work(int(a), int(b))
                if c in (str(value), "★") and value >= 0:
                    return f"{a}{sign}{b}={value}"
    return None
