"""`/daily on` and `/daily off`."""

import re
import secrets
from dataclasses import replace
from datetime import time
from typing import Final

from bot.challenges.daily.day import DAY_KIND
from bot.challenges.daily.schedule import SCHEDULE_KIND, schedules_of
from bot.challenges.daily.state import DAILY, Schedule, moment
from bot.challenges.daily.wording import daily_button
from bot.commands.timezone import ask_zone
from bot.core.refusal import Refusal
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Line, Message
from bot.ports import BROWSER, Obstacle, Place
from bot.request import Request
from bot.service import zones

ON, OFF = "on", "off"
_OFFERED: Final = (6, 7, 8, 9, 10, 12, 14, 15, 16, 17, 18, 19)
_FILLER: Final = re.compile(r"\b(?:at|every ?day|daily|please|o['’]?clock|um|à|a las|в)\b")


def read_time(text: str) -> time | None:
    return zones.time_of_day(_FILLER.sub("", text.casefold()).strip(" ,."))


async def switch_on(request: Request, hall: Place, text: str) -> None:
    """It takes the place of any other in the chat, at another time or in another channel."""
    await _need_admin(request)
    if Obstacle.CANNOT_POST in await request.responder.obstacles():
        raise Refusal("daily", "cannot-post")
    words, at = request.words, read_time(text)
    if at is None:
        _ask_hour(request, words.lines("daily-bad-hour") if text else ())
        return
    zone = await request.chats.zone(hall.community)
    today = zones.local_time(zones.ASSUMED, request.now).date()
    # Until its zone is known so is not its date, and so there is no catching up.
    passed = zone is None and moment(today, at, zones.ASSUMED) <= request.now
    schedule = Schedule(at, zone, done=today if passed else None)
    await _stop(request, hall)
    await request.challenges.add(hall, SCHEDULE_KIND, secrets.token_hex(8), schedule)
    lines = words.lines("daily-on", time=f"{at:%H:%M}")
    if zone is None:
        await ask_zone(request, lines)
        return
    lines += words.lines("daily-on.in-zone", city=zones.city(zone, words.language))
    buttons = (daily_button(words, "hour", ON), daily_button(words, "off", OFF))
    request.replies.show(Message(lines, (buttons,)), replacing=request.turns_page)


async def switch_off(request: Request, hall: Place) -> None:
    await _need_admin(request)
    await _stop(request, hall)
    message = Message(request.words.lines("daily-off"))
    request.replies.show(message, replacing=request.turns_page)


async def offer_posts(request: Request, hall: Place) -> None:
    """With a chat's very first puzzle. A page has nowhere to keep a post for later."""
    words, days = request.words, await request.challenges.latest(hall.community, DAY_KIND, 2)
    first = len(days) == 1 and not await schedules_of(request.challenges, hall.community)
    if first and hall.address.platform != BROWSER and await request.asker.is_teacher():
        on = daily_button(words, "again", ON)
        request.replies.show(Message(words.lines("daily-offer-posts"), ((on,),)))


async def _need_admin(request: Request) -> None:
    if not await request.asker.is_teacher():
        raise Refusal("daily", "not-admin")


async def _stop(request: Request, hall: Place) -> None:
    for schedule in await schedules_of(request.challenges, hall.community):
        await schedule.change(lambda state: replace(state, on=False))


def _ask_hour(request: Request, heading: tuple[Line, ...]) -> None:
    hours = [button(f"{hour:02}:00", Key(DAILY, f"{ON} {hour}")) for hour in _OFFERED]
    message = Message((*heading, *request.words.lines("daily-ask-hour")), rows(hours))
    request.replies.show(message, replacing=request.turns_page)
