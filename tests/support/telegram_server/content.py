"""The limits on what one message may hold."""

import struct

from tests.support.telegram_server.entities import parse_html, units, with_found
from tests.support.telegram_server.errors import Violation

MOST_TEXT, MOST_CAPTION = 4096, 1024


def require(condition, why):
    if not condition:
        raise Violation(why)


def words(source, parse_mode, *, is_caption):
    require(parse_mode in (None, "HTML"), "this server reads only HTML")
    text, entities = parse_html(source) if parse_mode else (source, [])
    if is_caption:
        require(units(text) <= MOST_CAPTION, "message caption is too long")
    else:
        require(text.strip(), "message text is empty")
        require(units(text) <= MOST_TEXT, "message is too long")
    return {"text": text, "entities": with_found(text, entities)}


def photo(png):
    require(isinstance(png, bytes) and png.startswith(b"\x89PNG"), "IMAGE_PROCESS_FAILED")
    width, height = struct.unpack(">II", png[16:24])
    require(len(png) <= 10 << 20, "file is too big")
    thin = max(width, height) > 20 * min(width, height)
    require(width + height <= 10_000 and not thin, "PHOTO_INVALID_DIMENSIONS")
    return png


def markup(given, *, editing=False):
    if "force_reply" in given:
        require(not editing, "inline keyboard expected")
        require(1 <= units(given.get("input_field_placeholder", "-")) <= 64, "bad placeholder")
    rows = given.get("inline_keyboard", [])
    require(all(len(row) <= 8 for row in rows), "too many buttons in a row")
    require(sum(map(len, rows)) <= 100, "reply markup is too long")
    for key in (key for row in rows for key in row):
        require(key["text"].strip(), "a button has no text")
        require(1 <= len(key.get("callback_data", "").encode()) <= 64, "BUTTON_DATA_INVALID")
        require(key.get("style") in (None, "primary", "success", "danger"), "invalid button style")
    return given
