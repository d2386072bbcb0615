"""One table in several chats, and on a big screen."""

import re
import secrets
from typing import Final

from bot.browser.access import KEYS, is_class
from bot.browser.codes import SHORT_CODE, SHORT_LENGTH, SHORT_MINUTES, grouped, new_code
from bot.commands.command import command
from bot.commands.remembering import joining
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.state import Stage
from bot.messages.button_data import Key
from bot.messages.layout import button
from bot.messages.structure import Kind, Message, Strong, Style, Url
from bot.ports import BROWSER, Option
from bot.ports.records import DAY
from bot.ports.store import Pass
from bot.request import Request
from bot.screens import SCREEN, SCREEN_DAYS
from bot.service.loaded_table import LoadedTable

INVITATION: Final = "invitation"  # a kind of Pass
INVITATION_MINUTES: Final = 15
_LENGTH: Final = 8
_AGREED: Final = "yes"
_TEACHERS: Final = "a teacher"  # the subject of a screen's pass; any other is its maker's account
_CODE: Final = re.compile(rf"(.*?)(?:\s+({_AGREED}))?", re.IGNORECASE | re.DOTALL)


def in_class(request: Request) -> bool:
    return request.address.platform == BROWSER and is_class(request.address)


async def teacher_in_a_class(request: Request) -> None:
    """A class's pages all show one table, and its names are for no outsider."""
    if in_class(request) and not await request.asker.is_teacher():
        raise Refusal("web-wait-for-teacher")


async def opener(request: Request) -> None:
    """Who may bring a table to this place."""
    need_no_lesson(request)
    await teacher_in_a_class(request)


@command("invite", who=teacher_in_a_class)
async def invite(request: Request) -> None:
    await request.act_as_host(actions.Invite)
    code = new_code(_LENGTH).upper()
    place, expires = await request.asker.place(), request.now + INVITATION_MINUTES * 60
    for each in request.at.open.subscriptions:  # the last host may have been in another chat
        await request.store.revoke(INVITATION, each.place)
    await request.store.issue(Pass(INVITATION, code, place, str(request.at.open.id), expires))
    lines = request.words.lines("invited", code=grouped(code), minutes=INVITATION_MINUTES)
    request.replies.show(Message(lines, kind=Kind.FOR_ALL))


def need_no_lesson(request: Request) -> None:
    """A lesson's places are its own until it ends."""
    if stored := request.lessons.around(request.address):
        in_hall = request.address == stored.hall.address
        raise Refusal("class", stored.lesson.part if in_hall else "own-table")


async def join_by_code(request: Request) -> None:
    await opener(request)
    said = _CODE.fullmatch(request.text[:100])
    code, agreed = (re.sub(r"[\W_]", "", said[1]).upper(), bool(said[2])) if said else ("", False)
    loaded = await _invited_to(request, code)
    if request.at.loaded and request.at.loaded.id != loaded.id:
        raise Refusal("invite", "table-here")
    if loaded.table.stage is not Stage.LOBBY:
        raise Refusal("too-late-to-join")
    if request.at.loaded is None and not agreed:
        words = request.words
        lines = words.lines("invite-consent", game=words.text(f"game-{loaded.table.game}"))
        agree = button(words.text("button-agree"), Key("join", f"{code} {_AGREED}"), Style.PRIMARY)
        request.replies.show(Message(lines, ((agree,),)))
        return
    await request.act(await joining(request, loaded.table.game), at=loaded)


async def _invited_to(request: Request, code: str) -> LoadedTable:
    """Guessing is slowed for the account and for its chat, since accounts may be free to make."""
    services, guesses, now = request.services, request.memory.guesses, request.now
    guessers = (request.account, request.address)
    if not all(guesses.has_room(guesser, now) for guesser in guessers):
        raise Refusal("invite", "slow-down")
    opened = await services.store.redeem(INVITATION, code, now) if code.isascii() else None
    loaded = await services.tables.get(int(opened.subject)) if opened else None
    # A code is its chat's to give only while that chat is at the table.
    given = opened and loaded and loaded.subscription(opened.place.id)
    if loaded is None or not given or loaded.table.stage is Stage.OVER:
        for guesser in guessers:
            guesses.admit(guesser, now)
        raise Refusal("invite", "unknown", minutes=INVITATION_MINUTES)
    return loaded


async def _player_or_teacher(request: Request) -> None:
    """Whoever made a link may stop it, with or without a seat."""
    if request.text.lower() == "off" or await request.asker.is_teacher():
        return
    if in_class(request) or request.lessons.around(request.address):
        raise Refusal("screen", "pupil")
    if not request.at.has_seat:
        raise Refusal("screen", "not-yours")


@command("screen", Option("links", ("off",)), who=_player_or_teacher)
async def screen(request: Request) -> None:
    services, place = request.services, await request.asker.place()
    if request.text.lower() == "off":
        await _stop_screens(request)
        return
    if services.web_url is None:
        raise Refusal("screen", "no-web")
    request.memory.allowances.small.spend(request)
    maker = _TEACHERS if await request.asker.is_teacher() else request.sender.id
    code, expires = secrets.token_hex(16), request.now + SCREEN_DAYS * DAY
    await services.store.issue(Pass(SCREEN, code, place, maker, expires))
    link = Url(f"{services.web_url}/screen/{code}")
    off = button(request.words.text("button-screen-off"), Key("screen", "off"), Style.DANGER)
    short, address = await _short_code(request, code), f"{services.web_url}/tv".partition("//")[2]
    lines = request.words.lines(
        "screen-code", address=Strong(address), code=short, minutes=SHORT_MINUTES
    )
    lines += request.words.lines("screen-link", link=link, days=SCREEN_DAYS)
    request.replies.show(Message(lines, ((off,),)))


async def _short_code(request: Request, screen: str) -> str:
    """It has a letter, so is never taken for a pupil's; and it leads to no other screen."""
    code = new_code(SHORT_LENGTH)
    while code.isdecimal() or await request.store.redeem(SHORT_CODE, code, request.now):
        code = new_code(SHORT_LENGTH)
    place, expires = await request.asker.place(), request.now + SHORT_MINUTES * 60
    await request.store.issue(Pass(SHORT_CODE, code, place, screen, expires))
    return code.upper()


async def _stop_screens(request: Request) -> None:
    """A teacher stops them all. Anyone can be a host, so a host leaves a teacher's."""
    store, place, at = request.store, await request.asker.place(), request.at
    if await request.asker.is_teacher():
        if in_class(request):  # a lesson's tables too, which nobody can go back to
            await store.revoke_all(place.community, but=KEYS)
        else:
            await store.revoke(SCREEN, place)
        request.replies.notice("screen-off")
        return
    makers = {each.subject for each in await store.passes(SCREEN, place, request.now)}
    hosting = at.has_seat and at.seated == at.state.host
    stopped = makers - {_TEACHERS} if hosting else makers & {request.sender.id}
    if not stopped and not at.has_seat:
        raise Refusal("screen", "not-yours")
    if not stopped and makers:
        raise Refusal("screen", "not-maker")
    for maker in stopped:
        await store.revoke(SCREEN, place, maker)
    request.replies.notice("screen-off" if stopped == makers else "screen-off.some")
