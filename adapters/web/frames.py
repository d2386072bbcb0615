"""What is sent to a page. It is all data: the page makes text nodes of it, never markup."""

import re
from base64 import b64encode
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, Final

import segno

from adapters.web.config import is_local
from bot.commands.catalogue import MENU
from bot.core.refusal import Refusal
from bot.messages.button_data import Key, read_key
from bot.messages.structure import (
    Box,
    Button,
    Grid,
    Kind,
    Laying,
    Mention,
    Message,
    Purpose,
    Span,
    Style,
    Url,
)
from bot.messages.words import ENGLISH, Words, source_of

Json = dict[str, Any]

_PAGE_WORD: Final = re.compile(r"^web-page-([\w-]+) =", re.MULTILINE)


def key_of(data: str) -> Key:
    return read_key(data) or Key("")


def asked_in(message: Message) -> set[str]:
    """Those whose move it is. Empty if it names nobody, as in a race that is all tapping."""
    named = {span.user for line in message.lines for span in line if isinstance(span, Mention)}
    return named | set(message.box.users if message.box else ())


def message_json(message: Message, user: str | None, *, admin: bool) -> Json:
    """As one person sees it: without the moves and the box of someone else's turn.

    A picture that has a layout is left as it is, for `layouts.py`.
    """
    for own in message.personal:
        if user in own.seated:
            message = _with(own, message)
    asked = asked_in(message)
    waiting = bool(asked) and user not in asked
    box = None if waiting else message.box
    lesson, joined = message.kind in (Kind.LESSON_LOBBY, Kind.LESSON), user in message.seated
    arriving = message.kind is Kind.LOBBY and not joined
    unwanted = {Purpose.JOIN: joined, Purpose.LEAVE: arriving}
    unwanted |= dict.fromkeys((Purpose.MOVE, Purpose.HINT), waiting)

    def is_shown(button: Button) -> bool:
        if unwanted.get(button.purpose) or (box and button.opens_box):
            return False
        if button.users is not None and user not in button.users:
            return admin and button.purpose is Purpose.HOST
        if message.is_challenge and not lesson:  # whoever steers it may take part too
            return admin or button.purpose is not Purpose.TEACH
        # A teacher has no use for the pupils' buttons, nor they for the teacher's.
        return not lesson or admin == (button.purpose is Purpose.TEACH)

    def styled(button: Button) -> Button:
        """Someone who has just arrived must not take Begin for their way in."""
        style = Style.PRIMARY if button.purpose is Purpose.JOIN else Style.PLAIN
        return replace(button, style=style) if arriving else button

    rows = ([_button(styled(each)) for each in row if is_shown(each)] for row in message.buttons)
    paragraphs = (lines for filled, lines in groupby(message.lines, bool) if filled)
    picture, file = message.picture, message.file
    laying = [_laying(each) for each in message.laying if each.user in (None, user)]
    return {
        "paragraphs": [[list(map(_span, line)) for line in lines] for lines in paragraphs],
        "buttons": [row for row in rows if row],
        "box": box and box_json(box),
        "picture": picture and (picture if picture.layout else png_json(picture.png, picture.alt)),
        "file": file and {"name": file.name, "content": _base64(file.content)},
        "grid": message.grid and _grid(message.grid),
        "seconds": message.seconds,
        "mine": user in asked,
        "lobby": message.kind in (Kind.LOBBY, Kind.LESSON_LOBBY),
        "lesson": lesson,
        "ending": message.kind is Kind.ENDING,
        "seated": joined,
        "closed": message.kind is Kind.CLOSED,
        "game": message.game,  # for its artwork
        **({"laying": laying} if laying else {}),
        **({"pointed": vars(message.pointed)} if message.pointed else {}),
    }


def _with(own: Message, message: Message) -> Message:
    rest = (tuple(b for b in row if b.purpose is not Purpose.JOIN) for row in message.buttons)
    return replace(message, lines=(*message.lines, (), *own.lines), buttons=(*own.buttons, *rest))


def png_json(png: bytes, alt: str) -> Json:
    return {"png": _base64(png), "alt": alt}


def box_json(box: Box) -> Json:
    shown = {"title": box.title, "label": box.label, "example": box.example}
    pad = "numbers" if box.only_numbers else "none" if box.only_words else "signs"
    return {**shown, "data": box.data, "pad": pad}


def refused(words: Words, refusal: Refusal) -> Message:
    return Message(words.refusal(refusal))


def link_json(url: str) -> Json:
    return {"url": url, "qr": _qr(url), "local": is_local(url)}


@cache
def page_words(words: Words) -> Json:
    """Every `web-page-` message, for the page to lay out; and each command's name, as `/roll`."""
    keys = {name: f"web-page-{name}" for name in _PAGE_WORD.findall(source_of(ENGLISH))}
    keys |= {f"/{each.name}": f"web-control.{each.name}" for each in MENU}
    found = {name: words.text(key) for name, key in keys.items() if words.has(key)}
    return {"language": words.language, **found}


def _button(button: Button) -> Json:
    hint = button.purpose is Purpose.HINT
    return {"label": button.label, "data": button.data, "style": button.style, "hint": hint}


def _laying(laying: Laying) -> Json:
    shown = {name: part for name, part in vars(laying).items() if name != "user"}
    return {"mostNamed": shown.pop("most_named"), **shown}


def _grid(grid: Grid) -> Json:
    rows = [{**vars(row), "heading": _button(row.heading)} for row in grid.rows]
    return {**vars(grid), "rows": rows}


def _span(span: Span) -> Json:
    shown: Json = {"kind": type(span).__name__, "text": span.text}
    return {**shown, "link": link_json(span.text)} if isinstance(span, Url) else shown


def _base64(content: bytes) -> str:
    return b64encode(content).decode()


@lru_cache(maxsize=512)
def _qr(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(light="#fff", border=3, omitsize=True)
