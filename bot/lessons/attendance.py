"""What a lesson's message says of the register."""

from typing import Final

from bot.lessons.lesson import Lesson, Part
from bot.messages.layout import GAP, length
from bot.messages.structure import Line
from bot.messages.words import Words
from bot.roster.register import Register, Status

LEAST_ROOM: Final = 200  # for the counts, in any language


def attendance(words: Words, lesson: Lesson, register: Register, room: int) -> tuple[Line, ...]:
    """As many of the absent as there is room to name. The class sees no names of other matters."""
    if lesson.part in (Part.CLOSING, Part.OVER):
        return ()
    waiting = len(register.those(Status.WAITING))
    lines = words.lines("class-waiting", count=waiting) if waiting else ()
    if register.to_see > waiting:
        lines += words.lines("class-see-register")
    absent = register.absent(lesson.pupils) if lesson.part is Part.GATHERING else []
    if not absent:
        return (GAP, *lines) if lines else ()
    names = [each.name or "?" for each in absent]
    for count in range(min(len(names), 60), -1, -1):
        some = ", ".join(names[:count]) + ("…" if names[count:] else "")
        named = words.lines("class-absent", count=len(names), names=some)
        if length((*named, *lines)) <= room:
            break
    return (*named, *lines)
