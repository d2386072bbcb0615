"""Leaving, and what the host or an admin may do."""

import re
from collections.abc import Sequence

from bot.commands.command import by_table_rules, command, teacher
from bot.commands.lesson_pupils import sit_out
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import COLOUR
from bot.core.table.state import Seat
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Message
from bot.ports import Option
from bot.request import Request


@command("pause", who=by_table_rules)
async def pause(request: Request) -> None:
    await request.act_as_host(actions.Pause)


@command("resume", who=by_table_rules)
async def resume(request: Request) -> None:
    await request.act_as_host(actions.Resume)


@command("skip", who=by_table_rules)
async def skip(request: Request) -> None:
    await request.act_as_host(actions.Skip)


async def _teacher_in_a_lesson(request: Request) -> None:
    """Elsewhere the referee decides, and anyone may stop a game that has gone quiet."""
    if request.at.loaded and request.lessons.around(request.address):
        await teacher(request)


@command("stop", who=_teacher_in_a_lesson)
async def stop(request: Request) -> None:
    loaded, here = request.at.open, request.at.place
    visiting = here != loaded.table.home and not request.lessons.around(request.address)
    if here is not None and visiting and await request.asker.is_teacher():
        # The game belongs to another chat, so only this one's part in it ends.
        await request.tables.act(loaded.id, actions.Abandon(here), request.now)
        return
    await request.act_as_host(actions.Stop)
    _confirm_in_lobby(request, "lobby-stopped")


@command("leave", Option("guest", COLOUR.offered), Option("name"), who=by_table_rules)
async def leave(request: Request) -> None:
    seat = _one_seat(request, request.at.state.seats).id if request.text else None
    await request.act(actions.Leave(request.at.seated, seat))
    _confirm_in_lobby(request, "seat-freed")


async def _host(request: Request) -> None:
    if request.lessons.around(request.address):
        await teacher(request)
        return
    person, admin = await request.authority()
    if not admin and person != request.at.state.host:
        raise Refusal("not-host")


@command("kick", Option("player"), who=_host)
async def kick(request: Request) -> None:
    stored = request.lessons.around(request.address)
    if stored and (pupil := _pupil_meant(request)) is not None:
        await sit_out(request, stored, pupil)
        return
    scene = request.at.scene
    if request.text:
        await request.act_as_host(actions.Kick, _one_seat(request, scene.table.seats).id)
        _confirm_in_lobby(request, "seat-freed")
        return
    buttons = [
        button(f"{scene.badge(seat)} {scene.name(seat)}", Key("kick", f"#{seat.id}", scene.id))
        for seat in scene.table.seats
    ]
    request.replies.show(Message(request.words.lines("kick-whom"), rows(buttons)))


def _pupil_meant(request: Request) -> str | None:
    """In a lesson, someone at this table or else at any. None for a computer, or nobody yet."""
    if request.at.loaded is None:
        return request.text
    if not request.text:
        return None
    try:
        person = _one_seat(request, request.at.state.seats).person
    except Refusal:
        return request.text if any(map(str.isalpha, request.text)) else None
    return f"P{person}" if person else None


def _confirm_in_lobby(request: Request, key: str) -> None:
    """A lobby only edits its panel, which may have scrolled out of sight."""
    if request.at.state.play is None:
        request.replies.notice(key)


def _one_seat(request: Request, seats: Sequence[Seat]) -> Seat:
    scene, wanted = request.at.scene, request.text.casefold()
    mentioned = re.fullmatch(r"<@!?(\w+)>", wanted)
    wanted = wanted.removeprefix("@")

    def is_mentioned(seat: Seat) -> bool:
        person = None if seat.guest else scene.person(seat)
        return bool(mentioned and person and person.user == mentioned[1])

    def labels(seat: Seat) -> tuple[str, ...]:
        return f"#{seat.id}", seat.colour, scene.colour(seat).casefold()

    for found in (
        [seat for seat in seats if wanted in labels(seat) or is_mentioned(seat)],
        [seat for seat in seats if scene.name(seat).casefold() == wanted],
        [seat for seat in seats if scene.name(seat).casefold().startswith(wanted)],
    ):
        if len(found) == 1:
            return found[0]
    named = (" / ".join(dict.fromkeys((scene.name(seat), scene.colour(seat)))) for seat in seats)
    raise Refusal("which-player", players=", ".join(named))
