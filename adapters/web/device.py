"""What a request says about the device that sent it."""

import re
import secrets
from typing import Final

from aiohttp import hdrs, web

from bot.messages.words import languages
from bot.ports.records import DAY

COOKIE: Final = "sumhill"
_SECRET: Final = re.compile("[0-9a-f]{48}")
_KEPT: Final = 400 * DAY  # as long as browsers allow; each visit renews it
_WISH: Final = re.compile(r"(?:^|,)\s*([a-z]{2,3})\b")


def device_of(request: web.Request) -> str | None:
    secret = request.cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def mark_device(request: web.Request, response: web.Response, *, secure: bool) -> None:
    secret = device_of(request) or secrets.token_hex(24)
    response.set_cookie(COOKIE, secret, max_age=_KEPT, httponly=True, samesite="Lax", secure=secure)


def language_of(request: web.Request) -> str | None:
    """The first that we speak. Browsers list them in order of preference."""
    wishes = _WISH.findall(request.headers.get(hdrs.ACCEPT_LANGUAGE, "").lower())
    return next((wish for wish in wishes if wish in languages()), None)
