"""Markdown as Discord's apps would show it. It shares no code with the adapter's escaping."""

import re

_BLOCK = re.compile(r"^(?:#{1,3} |-# |>>> |> | *[-*] | *\d+\. )", re.MULTILINE)
_INLINE = re.compile(
    r"""\\(?P<escaped>[^0-9A-Za-z\s])
    | (?P<ticks>`+)(?P<code>.+?)(?P=ticks)
    | <@!?(?P<user>\d+)>
    | <(?P<command>/[\w-]+):\d+>
    | (?P<widget><(?:t:|\#|@&|a?:\w+:)\d+(?::\w)?>|:[a-z_]+:)
    | <(?P<address>https?://[^\s>]+)>
    | (?P<url>https?://[^\s<]+|discord\.gg/\w+)
    | \[(?P<link>[^\]]+)\]\([^)]+\)
    | (?P<mark>\*\*|__|~~|\|\||\*(?=\S)|\b_)(?P<marked>(?:\\.|[^\\])+?)(?P=mark)
    """,
    re.VERBOSE | re.DOTALL,
)


def links(content):
    """Each address that can be tapped, and whether Discord would show a preview of it."""
    found = (match for match in _INLINE.finditer(content) if match["address"] or match["url"])
    return {match["address"] or match["url"]: bool(match["url"]) for match in found}


def displayed(content, name_of):
    """Marks vanish, a mention becomes @name, and a timestamp, emoji or bare link becomes □."""

    def inline(text):
        return _INLINE.sub(shown, text)

    def shown(match):
        if match["user"]:
            return f"@{name_of(int(match['user']))}"
        if match["address"]:
            return match["address"]
        if match["marked"]:
            return inline(match["marked"])
        return match["escaped"] or match["code"] or match["command"] or match["link"] or "□"

    return inline(_BLOCK.sub("", content))
