"""/timezone."""

import asyncio
from typing import Final

from bot.challenges.daily.schedule import follow_zone
from bot.commands.command import command
from bot.core.refusal import Refusal
from bot.core.table.nudging import NUDGE_HOURS
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import MOST_ROWS, Line, Message
from bot.ports import Option
from bot.request import Request
from bot.service import zones
from bot.service.chats import ZONE, ZONE_BY

_ADMIN, _HOST, _DEVICE = "admin", "host", "device"
_MOST_CITIES: Final = 8
_ACROSS: Final = 4  # times, on a phone


async def _player_or_teacher(request: Request) -> None:
    """A family's admin may not be playing. But what an admin or a host has chosen stays."""
    if not request.text or await request.asker.is_teacher():
        return
    options = await request.chats.options(await request.asker.community())
    at_own_table = request.at.has_seat and request.at.state.lesson is None
    if options.get(ZONE_BY) == _ADMIN or not at_own_table:
        raise Refusal("zone", "admin" if options.get(ZONE_BY) == _ADMIN else "no-seat")
    if options.get(ZONE_BY) == _HOST and not _is_host(request):
        raise Refusal("not-host")


def _is_host(request: Request) -> bool:
    return request.at.has_seat and request.at.seated == request.at.state.host


@command("timezone", Option("place"), who=_player_or_teacher)
async def timezone(request: Request) -> None:
    request.memory.allowances.small.spend(request)
    words, text = request.words, request.text[:60]
    # The first look reads every zone's file.
    meant = await asyncio.to_thread(zones.meant_by, text, words.language, request.now)
    if not meant:
        await ask_zone(request, words.lines("zone-unknown") if text else ())
        return
    by = _ADMIN if await request.asker.is_teacher() else _HOST if _is_host(request) else "player"
    await _choose(request, meant[0], by)
    cities = {zones.city(zone, words.language): zone for zone in meant[:_MOST_CITIES]}
    others = [button(name, Key("timezone", zone)) for name, zone in cities.items()][1:]
    lines = _zone_now(request, meant[0]) + (words.lines("zone-others") if others else ())
    change = button(words.text("button-zone-change"), Key("timezone"))
    request.replies.show(Message(lines, (*rows(others), (change,))), replacing=request.turns_page)


async def take_devices_zone(request: Request, zone: str) -> None:
    """A browser's own room follows its device, until someone chooses."""
    options = await request.chats.options(await request.asker.community())
    follows = zone and options.get(ZONE_BY, _DEVICE) == _DEVICE and options.get(ZONE) != zone
    if follows and await request.asker.is_teacher() and await asyncio.to_thread(zones.exists, zone):
        await _choose(request, zone, _DEVICE)


async def _choose(request: Request, zone: str, by: str) -> None:
    community = await request.asker.community()
    await request.chats.choose(community, {ZONE: zone, ZONE_BY: by})
    await follow_zone(request.services, request.challenges, community)


async def ask_zone(request: Request, heading: tuple[Line, ...] = ()) -> None:
    zone = await request.chats.zone(await request.asker.community())
    lines = _zone_now(request, zone) if zone else request.words.lines("zone-assumed")
    times = zones.times_now(request.now, MOST_ROWS * _ACROSS)
    offered = tuple(button(time, Key("timezone", offset)) for time, offset in times)
    buttons = tuple(offered[at : at + _ACROSS] for at in range(0, len(offered), _ACROSS))
    message = Message((*heading, *lines, *request.words.lines("zone-ask")), buttons)
    request.replies.show(message, replacing=request.turns_page)


async def say_when_nudged(request: Request) -> None:
    """As a chat chooses to play over days, which is when its zone begins to matter."""
    words, zone = request.words, await request.chats.zone(await request.asker.community())
    if zone is None:
        await ask_zone(request, words.lines("days-chosen", hour=NUDGE_HOURS.start))
    else:
        city = zones.city(zone, words.language)
        request.replies.notice("days-chosen.in-zone", hour=NUDGE_HOURS.start, city=city)


def _zone_now(request: Request, zone: str) -> tuple[Line, ...]:
    city, time = zones.city(zone, request.words.language), zones.local_time(zone, request.now)
    return request.words.lines("zone-now", city=city, time=f"{time:%H:%M}")
