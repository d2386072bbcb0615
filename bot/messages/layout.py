"""Small things that messages are built with."""

from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

from bot.messages.button_data import Key
from bot.messages.structure import MOST_IN_ROW, Button, Line, Purpose, Row, Style, Text

GAP: Final[Line] = ()
DOT: Final = " · "
_ARROWS: Final = {-5: "«", -1: "‹", 1: "›", 5: "»"}  # by how many pages each turns

T = TypeVar("T")


def button(label: str, key: Key, style: Style = Style.PLAIN, *, opens_box: bool = False) -> Button:
    return Button(label, str(key), key.typed, style, opens_box, _purpose(key))


def _purpose(key: Key) -> Purpose:
    if key.prompt is not None:
        return Purpose.HINT if key.command == "hint" else Purpose.MOVE
    if key.command == "class":
        return Purpose.JOIN if key.text == "join" else Purpose.TEACH
    purposes = {"join": Purpose.JOIN, "leave": Purpose.LEAVE, "register": Purpose.TEACH}
    return purposes.get(key.command, Purpose.OTHER)


def joined(parts: Iterable[Line | str], between: str = DOT) -> Line:
    spans: Line = ()
    for part in filter(None, parts):
        spans += (Text(between),) if spans else ()
        spans += (Text(part),) if isinstance(part, str) else part
    return spans


def rows(buttons: Sequence[Button], most_rows: int = 4) -> tuple[Row, ...]:
    """Even rows, with no more across than a phone has room to label."""
    if not buttons:
        return ()
    longest = max(len(each.label) for each in buttons)
    across = MOST_IN_ROW if longest <= 5 else 3 if longest <= 13 else 2
    count = min(most_rows, -(-len(buttons) // across))
    across = -(-len(buttons) // count)
    return tuple(tuple(buttons[at : at + across]) for at in range(0, len(buttons), across))


def length(lines: Iterable[Line]) -> int:
    """As the platforms count it, in UTF-16 units."""
    return sum(1 + sum(len(span.text.encode("utf-16-le")) // 2 for span in line) for line in lines)


def paged(lines: Iterable[Line], room: int) -> list[tuple[Line, ...]]:
    pages: list[tuple[Line, ...]] = [()]
    for line in lines:
        if pages[-1] and length((*pages[-1], line)) > room:
            pages.append(())
        pages[-1] += (line,)
    return pages


def page_of(items: Sequence[T], size: int, page: int) -> tuple[Sequence[T], int, int]:
    """The items on the nearest page that there is, its number from 1, and how many there are."""
    pages = max(1, -(-len(items) // size))
    page = min(max(page, 1), pages)
    return items[(page - 1) * size : page * size], page, pages


def page_arrows(key: Key, page: int, pages: int, *, leaps: bool = True) -> tuple[Row, ...]:
    """One row or none. Each button sends `key` with a page's number after its text."""
    row = tuple(
        button(f"{arrow} {page + step}", Key(key.command, f"{key.text} {page + step}"))
        for step, arrow in _ARROWS.items()
        if 1 <= page + step <= pages and (leaps or abs(step) == 1)
    )
    return (row,) if row else ()


def first_few(items: Sequence[str], most: int) -> str:
    return ", ".join(items[:most]) + ("…" if items[most:] else "")
