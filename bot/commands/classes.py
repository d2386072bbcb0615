"""/class. Each of a lesson's buttons is a word after /class."""

import re
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Final

from bot.commands.choosing import Chosen, read_choices
from bot.commands.claiming import admitted, welcome
from bot.commands.command import WHICH_GAME, command, teacher
from bot.commands.lesson_pupils import let_back, show_pupils, sit_out
from bot.commands.levels import DIFFICULTIES, ask_which_game, only, option_for, show_picker
from bot.commands.opening import close_lobby, is_their_lobby, settle_in
from bot.commands.remembering import remember
from bot.core.chance import Chance
from bot.core.refusal import Refusal
from bot.core.table.dials import Choices
from bot.games.registry import GAMES, level_dial
from bot.lessons.lesson import MINUTES, Lesson, Part, lesson_dials, lesson_scope, new_lesson
from bot.lessons.levels import choices_of
from bot.lessons.stored_lesson import StoredLesson
from bot.messages.button_data import Key
from bot.messages.layout import GAP, button
from bot.messages.pickers import Picker
from bot.messages.structure import Kind, Message, Style, Url
from bot.ports import Obstacle, Rooms
from bot.request import Request
from bot.roster import pupils

_MINUTES: Final = re.compile(r"(\d+)\s*(?:minutes?|mins?|m)\b", re.IGNORECASE)
_SET: Final = "set"
# What the table's commands mean in a lesson's hall.
_IN_HALL: Final = {
    **{name: name for name in ("join", "leave", "begin", "pause", "resume", "board")},
    "stop": "end",
    "settings": _SET,
}


def redirect(request: Request) -> None:
    """In a lesson, the commands that everyone knows act on the lesson."""
    key = request.key
    stored = request.lessons.around(request.address) if key.command in _IN_HALL else None
    if stored is None or key.table is not None:
        return
    between_games = request.at.loaded is None and key.command == "leave"
    if (
        request.address == stored.hall.address
        or between_games
        or (key.command == "join" and not request.at.has_seat)
    ):
        text = key.text if key.command == "settings" else ""
        request.key = replace(key, command="class", text=f"{_IN_HALL[key.command]} {text}".strip())


async def _teacher_to_open_or_steer(request: Request) -> None:
    """Anyone may be told that a lesson is over, or that this platform cannot hold one."""
    word = request.text.lower().partition(" ")[0]
    if request.lessons.around(request.address):
        needed = word not in _FOR_ANYONE
    else:
        needed = word not in _WORDS and _rooms(request) is not None
    if needed:
        await teacher(request)


def _rooms(request: Request) -> Rooms | None:
    outlet = request.services.outlets.get(request.address.platform)
    return outlet if isinstance(outlet, Rooms) else None


@command("class", WHICH_GAME, *DIFFICULTIES, option_for(MINUTES), who=_teacher_to_open_or_steer)
async def class_(request: Request) -> None:
    stored = request.lessons.around(request.address)
    word, _, rest = request.text.lower().partition(" ")
    if stored is None:
        if word in _WORDS:
            raise Refusal("class", Part.OVER)
        await _open(request)
    elif word in _FOR_ANYONE:
        await _FOR_ANYONE[word](request, stored)
    elif rest.startswith("#") and rest != stored.lesson.tag:
        raise Refusal("stale")
    elif word == "begin":
        await _begin(request, stored)
    elif word in _ABOUT_PUPILS:
        await _ABOUT_PUPILS[word](request, stored, rest.strip())
    elif word in _FOR_TEACHERS:
        await _steer(request, stored, word)
    else:
        await _set(request, stored)


async def _open(request: Request) -> None:
    outlet = _rooms(request)
    if outlet is None:
        _offer_browser(request, "class-no-rooms", sprint=True)
        return
    if request.at.loaded and not await is_their_lobby(request):
        raise Refusal("class", "table-here")
    obstacles = await request.responder.obstacles()
    if Obstacle.CANNOT_POST in obstacles or not await outlet.can_open(request.address):
        _offer_browser(request, "class-cannot-open")
        return
    chosen = _read(request.text)
    if chosen.refusal:
        raise Refusal("class", "unclear", **chosen.refusal.facts)
    fitting = [game for game in GAMES if level_dial(game).name in chosen.choices]
    game = chosen.game or (fitting[0] if len(fitting) == 1 else None)
    if game is None:
        ask_which_game(request, "class-which-game")
        return
    choices = await _kept(request, game, chosen.choices)
    person, seed = (await request.asker.person(teaching=True)).id, secrets.token_hex(16)
    await settle_in(request, obstacles)
    if request.at.loaded:
        await close_lobby(request)
    lesson = new_lesson(game, seed, person, choices, request.now)
    await request.lessons.open(await request.asker.place(), lesson)


def _offer_browser(request: Request, why: str, *, sprint: bool = False) -> None:
    words, url = request.words, request.services.web_url
    link = Url(f"{url}/class")
    offer = words.lines("class-in-browser", link=link) if url else words.lines("class-no-browser")
    message = Message((*words.lines(why), *offer), kind=Kind.FOR_ALL)
    if sprint:
        lines = (*message.lines, GAP, *words.lines("sprint-instead"))
        start = button(words.text("sprint-button.open"), Key("sprint"), Style.PRIMARY)
        message = replace(message, lines=lines, buttons=((start,),))
    request.replies.show(message)


def _read(text: str) -> Chosen:
    dials = [dial for game in GAMES for dial in lesson_dials(game)]
    return read_choices(_MINUTES.sub(r"minutes \1", text[:200]), dials)


async def _kept(request: Request, game: str, choices: Choices) -> Choices:
    """With what this chat's last lesson had."""
    return await remember(request, lesson_scope(game), only(lesson_dials(game), choices), None)


async def _set(request: Request, stored: StoredLesson) -> None:
    lesson, words = stored.lesson, request.words
    chosen = _read(request.text.lower().removeprefix(_SET))
    gathering = lesson.part is Part.GATHERING
    meant = gathering or chosen.choices or chosen.page or request.text.lower().startswith(_SET)
    if not meant or chosen.game not in (None, lesson.game):
        raise Refusal("class", lesson.part)
    choices = only(lesson_dials(lesson.game), chosen.choices)
    if gathering:  # a change for the rest of one lesson is not kept for the next
        choices = await _kept(request, lesson.game, choices)
    lesson = await stored.change(lambda lesson: lesson.chosen(choices))
    heading, dials = words.lines("class-settings"), lesson.dials
    show_picker(request, Picker(words, Key("class", _SET), heading, dials, lesson.choices), chosen)


async def _begin(request: Request, stored: StoredLesson) -> None:
    await stored.remove_erased(stored.lesson.pupils)
    roster = await pupils.load(request.store, stored.hall.community, {})

    def begun(lesson: Lesson) -> Lesson:
        dial = level_dial(lesson.game)
        levels = {p: choices_of(lesson, roster.get(p)) for p in lesson.pupils}
        shuffled = Chance(lesson.seed).shuffled(lesson.pupils)
        return lesson.begun(sorted(shuffled, key=lambda p: dial.chosen(levels[p])), request.now)

    await stored.change(begun)


_FOR_TEACHERS: Final[Mapping[str, Callable[[Lesson, float], Lesson]]] = {
    "pause": Lesson.paused,
    "resume": Lesson.resumed,
    "longer": lambda lesson, _: lesson.extended(),
    "cancel": lambda lesson, _: lesson.cancelled(),
    "end": Lesson.ended,
    "now": Lesson.cut,
}


async def _steer(request: Request, stored: StoredLesson, word: str) -> None:
    await stored.change(lambda lesson: _FOR_TEACHERS[word](lesson, request.now))
    request.replies.notice(f"class-done.{word}")  # the overview takes seconds to follow


async def _join(request: Request, stored: StoredLesson) -> None:
    person, words = await admitted(request, stored), request.words
    if person is None:
        said = words.lines("class-wait")
    elif room := (await stored.change(lambda it: it.joined_by(person.id))).room_of(person.id):
        said = words.lines("class-your-table", name=person.name, number=room.number)
    else:
        said = words.lines("class-joined", name=person.name)
    await welcome(request, said)


async def _leave(request: Request, stored: StoredLesson) -> None:
    person = (await request.asker.person()).id
    if person not in stored.lesson.pupils:
        raise Refusal("nothing-to-leave")
    await stored.remove_pupil(person)
    request.replies.notice("class-left")


async def _board(request: Request, stored: StoredLesson) -> None:
    if await request.asker.is_teacher():
        await stored.change(Lesson.raised_afresh)
    elif shown := await request.lessons.showing(stored.hall):
        request.replies.show(shown)


_FOR_ANYONE: Final[Mapping[str, Callable[[Request, StoredLesson], Awaitable[None]]]] = {
    "join": _join,
    "leave": _leave,
    "board": _board,
}
_ABOUT_PUPILS: Final = {"pupils": show_pupils, "out": sit_out, "in": let_back}
_WORDS: Final = (*_FOR_ANYONE, *_FOR_TEACHERS, *_ABOUT_PUPILS, _SET, "begin")
