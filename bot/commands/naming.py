"""Finding a guest's name in what follows a command."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from difflib import get_close_matches
from itertools import dropwhile
from typing import Final

from bot.commands.choosing import Chosen
from bot.core.refusal import Refusal
from bot.core.table.dials import COLOUR
from bot.messages.names import tidy_name
from bot.ports import Option, Person
from bot.request import Request

LONGEST_GUEST_NAME: Final = 20
NAME_OPTION: Final = Option("name", quoted=True)
_MOST_WORDS: Final = 3  # of a name with no quotation marks
_QUOTED: Final = re.compile(r'["“„«](.*)["”“»]', re.DOTALL)
_NUMBERED: Final = re.compile(r"(?<!\S)@(\d{1,18})(?!\S)")
# How a parent describes a child, in each language that we have: "my son", "ma fille".
_MY: Final = {"my", "our", "mein", "meine", "mi", "mon", "ma", "мой", "моя"}
_SHORTEST_MISSPELT: Final = 5  # or `addy` would be taken for `add`

Reader = Callable[[str], Chosen]


def reference(child: Person) -> str:
    """For a button's data, which has no room for a name, and should outlive none."""
    return f"@{child.id}"


async def children_of(request: Request) -> Sequence[Person]:
    """The sender's named guests in this chat."""
    adult = await request.store.member(await request.asker.community(), request.account[1])
    return await request.store.children(adult.id) if adult else ()


def called(name: str, children: Sequence[Person]) -> Person | None:
    name = _tidy(name).casefold()
    return next((child for child in children if child.name.casefold() == name), None)


def find_child(text: str, children: Sequence[Person]) -> tuple[Person | None, str]:
    """The one of them that the text names, anywhere in it, and the rest of the text."""
    if found := _NUMBERED.match(text) or _QUOTED.search(text) or _NUMBERED.search(text):
        numbered = (child for child in children if reference(child) == found[0])
        child = next(numbered, None) or called(found[1], children)
        if child is None:
            raise Refusal("guest", "not-yours")
        return child, _without(found)
    for child in sorted(children, key=lambda child: -len(child.name)):
        if found := re.search(rf"(?<!\w){re.escape(child.name)}(?!\w)", text, re.IGNORECASE):
            return child, _without(found)
    return None, text


def split_name(
    text: str, children: Sequence[Person], read: Reader, levels: Collection[str]
) -> tuple[str, Chosen]:
    """What follows /guest: a name, a level, or both. Raises Refusal if it is in doubt.

    Whatever can be read as a level is one, unless it is in quotation marks or a known name.
    Nor is a word a name if it is in lower case and nearly one of `levels`.
    """
    if found := _QUOTED.search(text):
        return checked(found[1]), _understood(read(_without(found)))
    words, whole = text[:200].split(), read(text)
    if called(text, children):
        return _tidy(text), Chosen()
    if words[1:] and words[0].casefold() in _MY and words[1].islower():
        rest = dropwhile(
            lambda w: w.islower() and not (called(w, children) or w in levels), words[1:]
        )
        return split_name(" ".join(rest), children, read, levels)
    if not words or _is_level(whole):
        return "", _understood(whole)
    if (
        text.islower()
        and len(text) >= _SHORTEST_MISSPELT
        and get_close_matches(text, levels, 1, 0.8)
    ):
        raise Refusal("guest", "unclear")
    cuts = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words) + 1)]
    if words[0].islower() and _is_level(read(words[0])):
        for level, name in cuts:  # `count Lily`, but not `count please`
            capital = name[:1].isupper() and _is_name(name, children)
            if called(name, children) or capital:
                return checked(name), _understood(read(level))
    else:
        for name, level in cuts:
            surname = level.istitle() and COLOUR.spelling(level.lower())
            if _is_name(name, children) and (not level or _is_level(read(level))) and not surname:
                return checked(name), _understood(read(level))
    raise Refusal("guest", "unclear")


def checked(name: str) -> str:
    name = _tidy(name)
    if not any(map(str.isalpha, name)) or len(name) > LONGEST_GUEST_NAME:
        raise Refusal("guest", "name", most=LONGEST_GUEST_NAME)
    return name


def _tidy(name: str) -> str:
    return tidy_name(unicodedata.normalize("NFC", name)).strip(" ,")


def _without(found: re.Match[str]) -> str:
    return f"{found.string[: found.start()]} {found.string[found.end() :]}".strip()


def _is_level(chosen: Chosen) -> bool:
    """A level with a wrong number counts, so that `times 13` is never taken for a name."""
    if chosen.refusal:
        return chosen.page is not None
    return bool(chosen.choices or chosen.page or chosen.game or chosen.seat)


def _understood(chosen: Chosen) -> Chosen:
    if chosen.refusal:
        raise Refusal("guest", "unclear")
    return chosen


def _is_name(text: str, children: Sequence[Person]) -> bool:
    """`Lily Rose` and `lily rose` are names, but `Lily cuont` has a misspelt level."""
    first, *others = words = text.split() or [""]
    if called(text, children):
        return True
    if not text or len(words) > _MOST_WORDS or any(map(str.isdigit, text)):
        return False
    return not (
        others and others[-1].islower() and (not first.islower() or called(first, children))
    )
