"""What a page sends, dealt with one frame at a time. Its next is not read meanwhile."""

from contextlib import suppress
from functools import partial
from typing import Final

from pydantic import ValidationError

from adapters.web import class_admin, waiting
from adapters.web.acking_page import AckingPage
from adapters.web.actions import (
    ACK,
    ACTION,
    Action,
    Back,
    Call,
    Kept,
    Manage,
    Open,
    Pong,
    Press,
    Shown,
    Signing,
)
from adapters.web.frames import key_of, refused
from adapters.web.menu import BY_NAME
from adapters.web.page import Page, is_own
from adapters.web.site import Site
from bot.browser.access import Visitor
from bot.commands.catalogue import GAME_NAMES, MOVES
from bot.core.refusal import Refusal
from bot.messages.structure import File
from bot.ports import Called, Pressed, StoreDown

_MOVES: Final = (*MOVES, "shout")
_CHORES: Final = ("cards", "new-link", "new-keys")
_FEW: Final = 5  # adding more pupils than this is a chore too


async def hear(site: Site, page: Page, sent: str) -> None:
    ack = ack_in(sent) if isinstance(page, AckingPage) else None
    if ack and isinstance(page, AckingPage):
        await _acknowledged(site, page, ack)
        return
    action, kept = _read(page, sent)
    if isinstance(page, AckingPage) or _is_move(action):
        await site.guards.pace(page.device)
    with page.working():
        if kept:
            await site.repeats.once(page, kept.id, partial(_answer, site, page, action, kept))
        else:
            await _answer(site, page, action, None)
    page.tell("done", **{"id": kept.id} if kept else {})


def ack_in(sent: str) -> Shown | Pong | None:
    try:
        return ACK.validate_json(sent)
    except ValidationError:
        return None


def as_refusal(why: Refusal | StoreDown) -> Refusal:
    return why if isinstance(why, Refusal) else Refusal("store-down")


async def _acknowledged(site: Site, page: AckingPage, ack: Shown | Pong) -> None:
    """An ack that was waited for is not rationed."""
    if isinstance(ack, Pong):
        if page.pong(ack.n):
            site.outlet.heard(page)
        else:
            await site.guards.pace(page.device)
        return
    if not page.was_given(ack.mark):
        await site.guards.pace(page.device)
    if page.address and page.user:
        if page.is_asked:
            site.outlet.start_countdowns(page.address, ack.mark, ack.age)
        with page.working():
            await site.inlet.shown(page.address, page.user, ack.mark, ack.at, ack.age)


def _read(page: Page, sent: str) -> tuple[Action | None, Kept | None]:
    action = kept = None
    with suppress(ValidationError):
        if isinstance(page, AckingPage):
            kept = Kept.model_validate_json(sent)
        action = ACTION.validate_json(sent)
    if kept and isinstance(action, Manage):
        action.id = kept.about
    return action, kept


def _command_of(action: Action | None) -> str:
    if isinstance(action, Press):
        return key_of(action.data).command
    return action.name if isinstance(action, Call) else ""


def _is_move(action: Action | None) -> bool:
    return _command_of(action) in _MOVES


async def _answer(site: Site, page: Page, action: Action | None, kept: Kept | None) -> None:
    page.acting = kept
    try:
        if not (isinstance(page, AckingPage) or _is_move(action)):
            site.guards.action(page.device)
        if action is None:
            raise Refusal("web-unreadable")
        async with page.share("move" if _is_move(action) else "action"):
            if known := page.visitor:
                # While the database is down the bot must still hear of a move, to stop the clock.
                with suppress(StoreDown):
                    await site.admit(page, known.hall, known.link)
            if page.visitor and (page.visitor.sender or isinstance(action, Signing)):
                await _act(site, page, page.visitor, action)
    except (Refusal, StoreDown) as why:
        if page.visitor:
            page.say("notice", refused(page.visitor.words, as_refusal(why)))


async def _act(site: Site, page: Page, visitor: Visitor, action: Action) -> None:
    match action:
        case Signing():
            await class_admin.sign(site, page, visitor, action)
        case Manage():
            if visitor.admin and (action.do in _CHORES or len(action.names) > _FEW):
                site.guards.chore(visitor.hall, page.source)
            await class_admin.manage(site, page, visitor, action)
        case Open(game=game, computer=computer) if game in GAME_NAMES and not visitor.in_class:
            await site.pass_on(page, Called(game))
            lobby = await site.inlet.showing(visitor.hall.address) if computer else None
            if lobby and lobby.game == game and lobby.too_few:
                await site.pass_on(page, Called("computer"), quiet=True)
        case Back():
            await _go_back(site, page, visitor)
        case Press(data=data, text=text):
            await _command(site, page, visitor, key_of(data).command, Pressed(data, text))
        case Call(name=name, values=values, file=upload) if name in BY_NAME:
            command = BY_NAME[name]
            file = File(upload.name, upload.content) if upload and command.takes_file else None
            await _command(site, page, visitor, name, Called(name, command.text(values), file))
        case _:
            raise Refusal("unknown-command")


async def _go_back(site: Site, page: Page, visitor: Visitor) -> None:
    if page.address and page.user and is_own(page.address):
        if site.inlet.table_at(page.address):
            await site.pass_on(page, Called("stop"), quiet=True)
        page.go(await site.inlet.room_of(visitor.hall.address, page.user) or visitor.hall.address)


async def _command(
    site: Site, page: Page, visitor: Visitor, name: str, content: Called | Pressed
) -> None:
    if name == "language" and visitor.admin:
        site.guards.chore(visitor.hall, page.source)
    if name == "register" and visitor.admin:
        async with waiting.deciding(site, visitor.hall):
            await site.pass_on(page, content)
        return
    await site.pass_on(page, content)
    if name == "language":
        await site.review_language(visitor.hall)
    elif name == "forget":
        await site.review_erasure(page, visitor)
        await waiting.tell_teachers(site, visitor.hall)
