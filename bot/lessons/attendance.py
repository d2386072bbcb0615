"""What a lesson's message says of the register."""

from collections.abc import Collection
from typing import Final

from bot.messages.layout import GAP, first_few, length
from bot.messages.structure import Line
from bot.messages.words import Words
from bot.roster.register import Register, Status

LEAST_ROOM: Final = 200  # for the counts, in any language


def attendance(
    words: Words,
    present: Collection[int] | None,
    register: Register,
    room: int,
    key: str = "class-absent",
) -> tuple[Line, ...]:
    """As many of the absent as there is room to name, unless `present` is None.

    The class sees this, so those who wait or need the teacher are never named.
    """
    waiting = len(register.those(Status.WAITING))
    lines = words.lines("class-waiting", count=waiting) if waiting else ()
    if register.to_see > waiting:
        lines += words.lines("class-see-register")
    absent = [] if present is None else register.absent(present)
    if not absent:
        return (GAP, *lines) if lines else ()
    names = [each.name or "?" for each in absent]
    for count in range(min(len(names), 60), -1, -1):
        named = words.lines(key, count=len(names), names=first_few(names, count))
        if length((*named, *lines)) <= room:
            break
    return (*named, *lines)
