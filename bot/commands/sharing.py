"""One table in several chats, and on a big screen."""

import re
import secrets
from typing import Final

from bot.commands.remembering import recall
from bot.commands.request import Request
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.state import Stage
from bot.messages.button_data import Key
from bot.messages.layout import button
from bot.messages.structure import Message, Style, Url
from bot.ports.store import Pass
from bot.screens import SCREEN, SCREEN_DAYS
from bot.service.loaded_table import Live

INVITATION: Final = "invitation"  # a kind of Pass
INVITATION_MINUTES: Final = 15
_ALPHABET: Final = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # nothing that can be misread
_LENGTH: Final = 8
_AGREED: Final = "yes"
_CODE: Final = re.compile(rf"(.*?)(?:\s+({_AGREED}))?", re.IGNORECASE | re.DOTALL)


async def invite(request: Request) -> None:
    person, admin = await request.authority()
    await request.act(actions.Invite(person, admin=admin))
    code = "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))
    place, expires = await request.place(), request.now + INVITATION_MINUTES * 60
    await request.house.store.revoke(INVITATION, place)
    await request.house.store.issue(Pass(INVITATION, code, place, str(request.table.id), expires))
    shown = f"{code[:4]}-{code[4:]}"
    request.reply(Message(request.words.lines("invited", code=shown, minutes=INVITATION_MINUTES)))


async def join_by_code(request: Request) -> None:
    request.need_no_lesson()
    said = _CODE.fullmatch(request.text[:100])
    code, agreed = (re.sub(r"[\W_]", "", said[1]).upper(), bool(said[2])) if said else ("", False)
    live = await _invited_to(request, code)
    if request.live and request.live.id != live.id:
        raise Refusal("invite", "table-here")
    if live.table.stage is not Stage.LOBBY:
        raise Refusal("too-late-to-join")
    if request.live is None and not agreed:
        words = request.words
        lines = words.lines("invite-consent", game=words.text(f"game-{live.table.game}"))
        key = Key("join", f"{code} {_AGREED}")
        request.reply(Message(lines, ((button(words.text("button-agree"), key, Style.PRIMARY),),)))
        return
    person, place = await request.person(), await request.place()
    choices = await recall(request, live.table.game, person.id)
    await request.act(actions.Join(person.id, place.id, choices), at=live)


async def _invited_to(request: Request, code: str) -> Live:
    """Guessing is slowed for the account and for its chat, since accounts may be free to make."""
    house, guesses, now = request.house, request.memory.guesses, request.now
    guessers = (request.account, request.address)
    if not all(guesses.has_room(guesser, now) for guesser in guessers):
        raise Refusal("invite", "slow-down")
    opened = await house.store.redeem(INVITATION, code, now) if code.isascii() else None
    live = await house.tables.get(int(opened.subject)) if opened else None
    if live is None or live.table.stage is Stage.OVER:
        for guesser in guessers:
            guesses.admit(guesser, now)
        raise Refusal("invite", "unknown", minutes=INVITATION_MINUTES)
    return live


async def screen(request: Request) -> None:
    house, place = request.house, await request.place()
    seated = request.live and request.table.table.seats_of(request.seated)
    if not seated and not await request.is_teacher():
        raise Refusal("screen", "not-yours")
    if request.text.lower() == "off":
        await house.store.revoke(SCREEN, place)
        request.notice("screen-off")
        return
    if house.web_url is None:
        raise Refusal("screen", "no-web")
    code, expires = secrets.token_hex(16), request.now + SCREEN_DAYS * 24 * 60 * 60
    await house.store.issue(Pass(SCREEN, code, place, expires=expires))
    link = Url(f"{house.web_url}/screen/{code}")
    off = button(request.words.text("button-screen-off"), Key("screen", "off"), Style.DANGER)
    lines = request.words.lines("screen-link", link=link, days=SCREEN_DAYS)
    request.reply(Message(lines, ((off,),)))
