"""/sprint. Each of a sprint's buttons is a word after /sprint."""

import re
import secrets
from dataclasses import replace
from typing import Final

from bot.challenges.challenge import Challenge
from bot.challenges.hall import counts_as_class
from bot.challenges.sprint import messages
from bot.challenges.sprint.kind import SPRINT, begin
from bot.challenges.sprint.state import LENGTH, NAME, TEAMS, Part, Sprint, sprint_dials
from bot.commands.choosing import Chosen, read_choices
from bot.commands.command import anyone, command
from bot.commands.levels import only, option_for, show_picker
from bot.commands.opening import close_lobby, is_their_lobby, settle_in_hall
from bot.commands.own import take_in
from bot.commands.remembering import recall, remember
from bot.core.refusal import Refusal
from bot.core.table.dials import Choices
from bot.core.table.state import MOST_SEATS
from bot.core.table.timetable import over_days
from bot.games.registry import GAMES, games_for
from bot.lessons.lesson import lesson_scope
from bot.messages.button_data import Key
from bot.messages.pickers import Picker
from bot.ports import Obstacle, Option
from bot.request import Request

_SET: Final = "set"
_AGAIN: Final = "again"
_STOPS: Final = ("end", "cancel", "stop")
_BUTTON: Final = re.compile(r"(\w+) #(\d{1,18})", re.ASCII)
_NUMBERS: Final = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LOOSE: Final = {
    r"\ba (?=minute)": "1 ",
    r"\b(?:for|in|of|an?|at|with|and|the|please|each|everyone|their|levels?)\b": " ",
    r"^(?:new|start|set|settings)\b": " ",
    r"(?<![\w.,])(\d+)[ -]*(?:minutes?|mins?|m)\b(?! *\d+ *$)": r" length \1 ",
    r"\b(?:minutes?|mins?)\b": "length",
    r"(?<!length )(?<!\w)(\d+)[ -]*(?:teams?|groups?)\b(?! *\d+ *$)": r" teams \1 ",
    r"(?<!teams )\btogether\b": "teams together",
    r"\btables?\b": " ",
}
# What the table's commands mean where a sprint is on.
_IN_HALL: Final = {
    **{name: name for name in ("join", "begin", "board", "stop")},
    "settings": _SET,
}
_NOT_MEANWHILE: Final = (*GAMES, "class", "rematch")  # each would take the mountain's place


async def sprint_here(request: Request) -> Challenge[Sprint] | None:
    here = request.challenges.open_at(await request.asker.place())
    return next((each for each in here if each.kind is SPRINT and each.state.is_on), None)


async def redirect(request: Request) -> None:
    """Where a sprint is on, the commands that everyone knows act on the sprint."""
    key, own = request.key, request.at.loaded.table.own if request.at.loaded else None
    if key.command == "begin" and own and own.begins:
        request.key = Key(NAME, f"begin #{own.challenge}")
    elif request.at.loaded or key.command not in (*_IN_HALL, *_NOT_MEANWHILE):
        return
    elif await sprint_here(request):
        if key.command in _NOT_MEANWHILE or (key.command == "join" and key.text):
            raise Refusal(NAME, "here")
        text = key.text if key.command == "settings" else ""
        request.key = replace(key, command=NAME, text=f"{_IN_HALL[key.command]} {text}".strip())


@command(
    NAME,
    Option("minutes", numbers=range(1, 11), named=True),
    option_for(TEAMS),
    Option("level"),
    who=anyone,  # a family's is anyone's: see `_need_to_steer`
)
async def sprint(request: Request) -> None:
    text = " ".join(request.text[:200].lower().split())
    pressed, challenge = _BUTTON.fullmatch(text), await sprint_here(request)
    word = pressed[1] if pressed else text
    if word == "begin" and (waited_for := await _theirs_to_begin(request)):
        await _begin(request, waited_for)
    elif challenge is None:
        if word in ("join", "begin", "board", *_STOPS):
            raise Refusal(NAME, Part.OVER)
        await _open(request, None if word == _AGAIN else text)
    elif word in ("", "board", _AGAIN):
        await _board(request, challenge)
    elif pressed and int(pressed[2]) != challenge.id:
        raise Refusal("stale")
    elif word in ("join", "start"):
        await take_in(request, challenge)
    else:
        await _need_to_steer(request, challenge.state, stopping=word in _STOPS)
        if word in ("begin", "go"):
            await _begin(request, challenge)
        elif word in _STOPS:
            await _stop(request, challenge, word)
        else:
            await _set(request, challenge, _read(text, challenge.state.game))


async def _theirs_to_begin(request: Request) -> Challenge[Sprint] | None:
    """Whoever opened a sprint, and is waiting in it themself, can begin it from there."""
    table = request.at.loaded.table if request.at.loaded else None
    if table and table.own and table.own.begins and request.at.has_seat:
        return await request.challenges.get(table.own.challenge)
    return None


async def _begin(request: Request, challenge: Challenge[Sprint]) -> None:
    await begin(challenge)
    if request.at.loaded is None:  # or their own question says it better
        request.replies.notice("sprint-done.begin")


async def _need_to_steer(request: Request, sprint: Sprint, *, stopping: bool) -> None:
    """Anyone in a family may, but only its host stops it: a class's first looks like a family's."""
    is_small = not sprint.in_class and len(sprint.pupils) <= MOST_SEATS
    if (is_small and not stopping) or await request.asker.is_teacher():
        return
    known = await request.store.member(await request.asker.community(), request.sender.id)
    if sprint.in_class or known is None or known.id != sprint.teacher:
        raise Refusal("not-host") if is_small else Refusal(NAME, "teachers")


def _read(text: str, game: str) -> Chosen:
    """Such as `times 7 for two minutes in 4 teams`."""
    for number, word in enumerate(_NUMBERS, 1):
        text = re.sub(rf"\b{word}\b", str(number), text)
    for loose, plain in _LOOSE.items():
        text = " ".join(re.sub(loose, plain, text).split())
    return read_choices(text, sprint_dials(game))


async def _open(request: Request, text: str | None) -> None:
    """With no text, it is the last one again."""
    hall, loaded = await request.asker.place(), request.at.loaded
    in_class = await counts_as_class(request.services, hall)
    if in_class and not await request.asker.is_teacher():
        raise Refusal(NAME, "teachers")
    if loaded and loaded.table.own:
        raise Refusal("own", "alone")
    if request.lessons.around(request.address):
        raise Refusal(NAME, "lesson-here")
    in_the_way = loaded and not over_days(loaded.table)
    if in_the_way and not await is_their_lobby(request):
        raise Refusal(NAME, "table-here")
    obstacles = await request.responder.obstacles()
    if Obstacle.CANNOT_POST in obstacles:
        raise Refusal(NAME, "cannot-post")
    game = games_for(NAME)[0]
    chosen = _read(text or "", game)
    if chosen.refusal or chosen.game not in (None, game):
        raise Refusal(NAME, "unclear")
    picked = {**await _kept(request, chosen.choices), **chosen.choices}
    if text is None and (last := await request.challenges.latest(hall.community, SPRINT, 1)):
        picked = {**last[0].state.picked}
    usual = {**GAMES[game].in_class, **await recall(request, lesson_scope(game), None)}
    person, seed = await request.asker.person(teaching=in_class), secrets.token_hex(16)
    await settle_in_hall(request, obstacles)
    if in_the_way:
        await close_lobby(request)
    state = Sprint(game, seed, person.id, request.now, in_class, picked, usual)
    challenge = await request.challenges.add(hall, SPRINT, state.tag, state)
    if chosen.page:
        await _set(request, challenge, chosen)


async def _kept(request: Request, choices: Choices) -> Choices:
    """A level that was named is for one sprint only."""
    return await remember(request, NAME, only((LENGTH, TEAMS), choices), None)


async def _set(request: Request, challenge: Challenge[Sprint], chosen: Chosen) -> None:
    state = await challenge.change(lambda it: it.chosen(chosen.choices))
    await _kept(request, chosen.choices)
    words, dials = request.words, sprint_dials(state.game)
    picker = Picker(words, Key(NAME, _SET), words.lines("sprint-settings"), dials, state.picked)
    show_picker(request, picker, chosen)


async def _stop(request: Request, challenge: Challenge[Sprint], word: str) -> None:
    if word == "cancel" and request.pressed:  # the lobby may be a moment out of date
        challenge.state.need(Part.GATHERING)
    state = await challenge.change(lambda it: it.stopped(request.now))
    request.replies.notice("sprint-done.end" if state.has_begun else "sprint-done.cancel")


async def _board(request: Request, challenge: Challenge[Sprint]) -> None:
    async def show() -> None:
        await request.responder.reply(await messages.panel(challenge))

    request.replies.waiting.append(show)
