"""/daily."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Final

from bot.challenges.challenge import Challenge
from bot.challenges.daily import wording
from bot.challenges.daily.day import DAY_KIND, calendar_of, last_played, set_today
from bot.challenges.daily.state import A_DAY, DAILY, Day
from bot.challenges.daily.wording import GUEST, LEVEL, SOLUTION
from bot.challenges.hall import choices_for, day_name, is_still_ours
from bot.challenges.own_games import last_game, players_on
from bot.commands.choosing import Chosen, read_choices
from bot.commands.command import anyone, command
from bot.commands.daily_levels import choose_level, for_child, show_way_in
from bot.commands.daily_posts import OFF, ON, offer_posts, read_time, switch_off, switch_on
from bot.commands.naming import find_child
from bot.commands.opening import remember_language
from bot.commands.own import play_here, take_in
from bot.commands.own_place import hall_of, is_private
from bot.commands.timezone import take_devices_zone
from bot.core.refusal import Refusal
from bot.games.registry import games_for, level_dial
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.pickers import value_name
from bot.messages.structure import Message
from bot.ports import Obstacle, Option, Person, Place
from bot.request import Request

PLAY: Final = "play"  # straight to the puzzle; the front page adds the device's time zone
STRAIGHT_IN: Final = str(Key(DAILY, PLAY))  # a button's data
_ALSO_SAID: Final = {
    **dict.fromkeys(("stop", "no", "cancel"), OFF),
    **dict.fromkeys(("yesterday", "answer", "solutions"), SOLUTION),
    **dict.fromkeys(("easier", "harder", "easy", "hard"), LEVEL),
    **{"start": PLAY, "child": GUEST, "puzzle": "", "today": "", "at": ON},
}
_DATE: Final = re.compile(r"\d{4}-\d\d-\d\d")


@command(DAILY, Option("post", (ON, OFF)), Option("hour"), who=anyone, asks=f"{GUEST} ?")
async def daily(request: Request) -> None:
    request.memory.allowances.small.spend(request)
    first, _, rest = " ".join(request.text[:200].split()).partition(" ")
    verb, hall = _ALSO_SAID.get(first.casefold(), first.casefold()), await hall_of(request)
    await remember_language(request)
    if verb == OFF:
        await switch_off(request, hall)
    elif verb == ON or read_time(request.text) is not None:
        await switch_on(request, hall, rest if verb == ON else request.text)
    elif verb == GUEST:
        await for_child(request, await _today(request, hall), rest)
    else:
        await _as_player(request, await _played_for(request, hall) or hall, verb, rest)


async def _as_player(request: Request, hall: Place, verb: str, rest: str) -> None:
    if verb == SOLUTION:
        await _solution(request, hall, rest)
    elif verb not in ("", PLAY):
        await _level(request, hall, rest if verb == LEVEL else request.text, asked=verb == LEVEL)
    elif not verb and (at := await _at_puzzle(request)) and await DAY_KIND.is_todays(at[0]):
        play_here(request, *at)
    elif hall.community != await request.asker.community():
        day = await _today(request, hall)
        for player in await players_on(request.store, hall.community, request.sender.id):
            await show_way_in(request, day, player)
    elif verb:
        await take_devices_zone(request, rest)
        await _play(request, await _today(request, hall))
    else:
        await _offer(request, hall)


async def _today(request: Request, hall: Place) -> Challenge[Day]:
    return (await set_today(request.services, request.challenges, hall))[0]


async def _played_for(request: Request, hall: Place) -> Place | None:
    """A chat whose puzzles are played in this private one: its streak should have today's too."""
    if not is_private(request):
        return None
    last = await last_played(request.services, request.challenges, *request.account)
    if last is None or last.hall.community == hall.community:
        return None
    return last.hall if await is_still_ours(request.services, last.hall) else None


async def _offer(request: Request, hall: Place) -> None:
    """The first time, the chat's message is the reply. After that the asker gets a line."""
    day, new = await set_today(request.services, request.challenges, hall)
    can_post = Obstacle.CANNOT_POST not in await request.responder.obstacles()
    if new and can_post and hall.address == request.address:
        await offer_posts(request, hall)
        return
    lost = not can_post or not (new or day.state.shown)
    if (lost or request.incoming.sender is None) and (whole := await DAY_KIND.showing(day)):
        request.replies.show(whole)
    else:
        await show_way_in(request, day, await request.asker.person())


async def _play(request: Request, day: Challenge[Day]) -> None:
    person = await request.asker.person()
    game = await last_game(day, person)
    if game and game.table.winners:
        await show_way_in(request, day, person)
    else:
        await take_in(request, day)


async def _at_puzzle(request: Request) -> tuple[Challenge[Day], Person] | None:
    """The puzzle that the sender has open here, and whose it is. It may be another chat's."""
    own = request.at.state.own if request.at.has_seat else None
    day = await request.challenges.get(own.challenge) if own and own.kind == DAILY else None
    return (day, request.at.open.people[request.at.state.seat(1).player or 0]) if day else None


async def _level(request: Request, hall: Place, text: str, *, asked: bool) -> None:
    player: Person | None
    players = await players_on(request.store, hall.community, request.sender.id)
    if at := await _at_puzzle(request):
        day, player = at
        named, rest = find_child(text, [player, *players[1:]])
        if named in (None, player):
            await choose_level(request, day, player, _read(rest, asked=asked), playing=True)
            return
    player, text = find_child(text, players[1:])
    chosen, day = _read(text, asked=asked), await _today(request, hall)
    if player and not (text or asked):
        await show_way_in(request, day, player)
    else:
        is_here = hall.community == await request.asker.community()
        player = player or (await request.asker.person() if is_here else players[0])
        await choose_level(request, day, player, chosen, playing=False)


def _read(text: str, *, asked: bool) -> Chosen:
    chosen = read_choices(text, [level_dial(games_for(DAILY)[0])])
    if chosen.refusal and not (asked or chosen.page):
        raise Refusal("daily", "unclear")
    return chosen


async def _solution(request: Request, hall: Place, text: str) -> None:
    """Yesterday's at their own level, unless the text has a date or a level."""
    words, game = request.words, games_for(DAILY)[0]
    calendar = await calendar_of(request.services, request.challenges, hall.community)
    day = calendar.today if "today" in text.casefold() else calendar.today - A_DAY
    if found := _DATE.search(text):
        with suppress(ValueError):
            day, text = date.fromisoformat(found[0]), text.replace(found[0], "")
    if day >= calendar.today:
        raise Refusal("daily", "early")
    dial, choices = level_dial(game), _read(text, asked=False).choices
    asker = await request.store.member(hall.community, request.account[1])
    usual = await choices_for(request.store, hall.community, asker, game) if asker else {}
    level = dial.chosen({**usual, **choices})
    page = await request.memory.allowances.small.run(wording.solution, words, game, day, level)
    name, dated = value_name(words, dial, level), day_name(words, day)
    key = Key(DAILY, f"{SOLUTION} {day}")
    others = [
        button(value_name(words, dial, each), replace(key, text=f"{key.text} {each}"))
        for each in dial.offered
        if each != level
    ]
    lines = (*words.lines("daily-solution", date=dated, level=name), *page.lines)
    turned = request.turns_page and bool(choices)  # the button with no level is the chat's
    request.replies.show(Message(lines, rows(others)), page.view, replacing=turned)
