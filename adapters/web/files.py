"""The one page, and its scripts, styles and font."""

import gzip
import json
import re
from functools import cache
from hashlib import blake2b
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Final

import fontpkg  # type: ignore[import-untyped]
from aiohttp import hdrs, web

from adapters.web.actions import LARGEST_MESSAGE
from adapters.web.frames import page_words
from adapters.web.menu import games
from bot.commands.daily import STRAIGHT_IN
from bot.messages.words import Words
from bot.ports import LARGEST_UPLOAD

# Not left to `mimetypes`, which on Windows may call a script plain text.
_TYPES: Final = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_COMMENT: Final = re.compile(rb"^ *(//.*|/\*(?s:(?!\*/).)*\*/)$", re.MULTILINE)


@cache
def static_files() -> dict[str, tuple[bytes, str]]:
    """By name: its content and its ETag."""
    ours = files("adapters.web").joinpath("static").iterdir()
    contents = {each.name: each.read_bytes() for each in ours if Path(each.name).suffix in _TYPES}
    contents = {name: _without_comments(content) for name, content in contents.items()}
    contents["nunito.ttf"] = Path(fontpkg.path("Nunito")).read_bytes()
    return {
        name: (content, f'"{blake2b(content, digest_size=8).hexdigest()}"')
        for name, content in contents.items()
    }


def _without_comments(text: bytes) -> bytes:
    """Those on lines of their own: a quarter of the download. Lines keep their numbers."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), text)


@cache
def version() -> str:
    """It changes with any static file. A page that holds another reloads itself."""
    tags = sorted((name, tag) for name, (_, tag) in static_files().items())
    return blake2b(repr(tags).encode(), digest_size=8).hexdigest()


@cache
def _zipped(name: str) -> bytes:
    return gzip.compress(static_files()[name][0], 6, mtime=0)


async def static(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if name not in static_files():
        raise web.HTTPNotFound
    content, tag = static_files()[name]
    # The tag is weak, as it stands for both encodings.
    headers = {"ETag": f"W/{tag}", "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    # Otherwise each page that is opened asks again about sixty files.
    if request.match_info.get("version") == version():
        headers["Cache-Control"] = "max-age=31536000, immutable"
    if tag in request.headers.get(hdrs.IF_NONE_MATCH, ""):
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        content, headers["Content-Encoding"] = _zipped(name), "gzip"
    return web.Response(body=content, content_type=_TYPES[Path(name).suffix], headers=headers)


@cache
def html(words: Words, view: str) -> str:
    """It holds nothing about any room: that comes over the page's connection."""
    start = {
        "view": view,
        "version": version(),
        "words": page_words(words),
        "games": games(words),
        "daily": STRAIGHT_IN,
        "largestUpload": LARGEST_UPLOAD,
        "largestMessage": LARGEST_MESSAGE,
    }
    template = files("adapters.web").joinpath("static", "page.html").read_text("utf-8")
    return Template(template).substitute(
        language=words.language,
        version=version(),
        title=escape(words.text("web-page-title")),
        noscript=escape(words.text("web-noscript")),
        start=escape(json.dumps(start, ensure_ascii=False)),
    )
