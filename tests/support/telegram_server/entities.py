"""Telegram's HTML, and the entities that it finds in plain text by itself."""

import re

from tests.support.telegram_server.errors import Violation

MOST_ENTITIES = 100
KINDS = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "s": "strikethrough",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
TOKEN = re.compile(r'<(/?)([a-z-]+)((?: [a-z]+="[^"]*")*)>|&(#\d+|[a-z]+);|[^<&]+|(?s:.)')
FOUND = re.compile(
    r"(?P<url>\w+://\S+|\b[a-z0-9-]+\.(?:com|org|net|me|uk|io|ru)\b)"
    r"|(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@\w{3,32})?)(?![\w/<>])"
    r"|(?<!\w)(?P<mention>@[A-Za-z0-9_]{3,32})"
    r"|(?<!\w)(?P<hashtag>#[^\W\d]\w*)"
)


def units(text):
    return len(text.encode("utf-16-le")) // 2


def covered(text, entity):
    start = 2 * entity["offset"]
    return text.encode("utf-16-le")[start : start + 2 * entity["length"]].decode("utf-16-le")


def parse_html(html):
    """The text, and the entities that its tags ask for."""
    parts, entities, opened, at = [], [], [], 0
    for token in TOKEN.finditer(html):
        closing, tag, attributes, name = token.groups()
        if tag and not closing:
            if tag not in KINDS:
                raise Violation(f'can\'t parse entities: Unsupported start tag "{tag}"')
            opened.append((tag, dict(re.findall(r'([a-z]+)="([^"]*)"', attributes)), at))
        elif tag:
            if not opened or opened[-1][0] != tag:
                raise Violation(f'can\'t parse entities: Unmatched end tag "{tag}"')
            _, attributes, start = opened.pop()
            entities.append(_entity(tag, attributes, start, at - start))
        else:
            parts.append(_character(name) if name else _plain(token[0]))
            at += units(parts[-1])
    if opened:
        raise Violation("can't parse entities: Can't find end tag")
    entities.sort(key=lambda entity: entity["offset"])
    return "".join(parts), [entity for entity in entities if entity["length"]]


def with_found(text, entities=()):
    """Add commands, mentions, tags and links. Only `code` and `pre` keep them out for certain."""
    shields = [e for e in entities if e["type"] in ("code", "pre")]
    found = []
    for match in FOUND.finditer(text):
        start, length = units(text[: match.start()]), units(match[0])
        if not any(
            e["offset"] < start + length and start < e["offset"] + e["length"] for e in shields
        ):
            found.append({"type": match.lastgroup, "offset": start, "length": length})
    return sorted([*entities, *found], key=lambda entity: entity["offset"])[:MOST_ENTITIES]


def _entity(tag, attributes, offset, length):
    entity, href = {"type": KINDS[tag], "offset": offset, "length": length}, attributes.get("href")
    if tag == "tg-time":
        unix, form = attributes.get("unix", ""), attributes.get("format", "")
        if not (unix.isdecimal() and re.fullmatch("r|w?[dD]?[tT]?", form)):
            raise Violation("can't parse entities: invalid date format")
        return entity | {"unix_time": int(unix), "date_time_format": form}
    if tag != "a":
        return entity
    if user := re.fullmatch(r"tg://user\?id=(\d+)", href or ""):
        someone = {"id": int(user[1]), "is_bot": False, "first_name": "Someone"}
        return entity | {"type": "text_mention", "user": someone}
    return entity | {"url": href}


def _character(name):
    if name.startswith("#"):
        return chr(int(name[1:]))
    if name not in NAMED:
        raise Violation(f"can't parse entities: unknown entity &{name};")
    return NAMED[name]


def _plain(text):
    if text in ("<", "&") or ">" in text:
        raise Violation(f"can't parse entities: {text!r} is not escaped")
    return text
