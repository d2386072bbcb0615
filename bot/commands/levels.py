"""/level and /settings, typed or tapped."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import Any, Final

from bot.commands.choosing import PRESET, Chosen, read_choices, spelt_out
from bot.commands.command import anyone, command
from bot.commands.even import keep_even
from bot.commands.naming import NAME_OPTION, children_of, find_child, reference
from bot.commands.remembering import recall, remember, remember_seat
from bot.commands.timezone import say_when_nudged
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import COLOUR, DAYS, SEAT_TIMER, SKILL, WAIT, Choices, Dial
from bot.core.table.game import Game
from bot.core.table.seating import applying_now, may_set, seat_dials, table_dials, teachers_dials
from bot.core.table.state import Seat, Stage
from bot.games import presets
from bot.games.registry import GAMES, game_at, level_dial
from bot.lessons.levels import choices_in
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.pickers import Picker
from bot.messages.structure import Line, Message, Strong, Style
from bot.ports import Option, Person
from bot.request import Request
from bot.roster.pupils import locked

Dials = Callable[[Game[Any]], Sequence[Dial[Any]]]


def every(dials: Dials) -> list[Dial[Any]]:
    return [dial for game in GAMES.values() for dial in dials(game.rules)]


def option_for(dial: Dial[Any]) -> Option:
    """A menu's field for it: a range, a list, or plain text where there are too many values."""
    if all(map(str.isdecimal, dial.values)):
        numbers = sorted(map(int, dial.values))
        return Option(dial.name, numbers=range(numbers[0], numbers[-1] + 1), named=True)
    return Option(dial.name, () if dial.buttons else tuple(dial.values), named=True)


DIFFICULTIES: Final = [
    Option(name, values)
    for game in GAMES.values()
    for dial in game.rules.levels[:1]
    # A menu holds only so many, so a named group has its own.
    for name, values in {dial.name: game.common_levels or dial.offered, **dial.groups}.items()
]
LEVEL_OPTIONS: Final = (*DIFFICULTIES, *map(option_for, every(lambda game: game.levels[1:])[::-1]))
SEAT_OPTIONS: Final = (*LEVEL_OPTIONS, option_for(SEAT_TIMER), option_for(COLOUR), Option("other"))
_PRESET_OPTION: Final = Option("preset", presets.NAMES)
_SETTING_OPTIONS: Final = {dial.name: option_for(dial) for dial in every(table_dials)}


def read_level(text: str) -> Chosen:
    return read_choices(text, [SKILL, *every(seat_dials)])


def only(dials: Sequence[Dial[Any]], choices: Choices) -> Choices:
    return {dial.name: choices[dial.name] for dial in dials if dial.name in choices}


@command("level", NAME_OPTION, *SEAT_OPTIONS, who=anyone)
async def level(request: Request) -> None:
    chosen = read_level(request.text)
    if chosen.refusal or '"' in request.text or "@" in request.text:  # or else it names nobody
        child, rest = find_child(request.text, await children_of(request))
        if child:
            await _level_for_child(request, child, rest)
            return
    stored = request.lessons.around(request.address)
    lesson = stored.lesson if stored else None
    game = _game_meant(request, chosen, seat_dials) or (lesson.game if lesson else None)
    seat = _seat_meant(request, chosen) if game and game == _game_here(request) else None
    if seat:
        await _level_at_table(request, seat, chosen)
    elif game:
        dials, person = seat_dials(GAMES[game].rules), (await request.asker.person()).id
        locks = await _keep_locked(request, game, person, chosen)
        choices = await remember(request, game, only(dials, chosen.choices), person)
        choices = await _in_lesson(request, game, person) or choices
        heading = request.words.lines("level-yours", game=request.words.text(f"game-{game}"))
        picker = Picker(request.words, Key("level", game), heading, dials, choices, lead=True)
        show_picker(request, replace(picker, locked=locks), chosen)
    else:
        ask_which_game(request)


async def _level_for_child(request: Request, child: Person, text: str) -> None:
    words, chosen = request.words, read_level(text)
    game = _game_meant(request, chosen, seat_dials)
    if game is None:
        request.key = replace(request.key, text=f"{reference(child)} {text}")
        ask_which_game(request)
    elif game == _game_here(request) and (seat := request.at.state.seat_of_child(child.id)):
        await _level_at_table(request, seat, chosen)
    else:
        dials, key = seat_dials(GAMES[game].rules), Key("level", f"{reference(child)} {game}")
        choices = await remember(request, game, only(dials, chosen.choices), child.id)
        heading = words.lines("level-of", player=Strong(child.name))
        choices = {**first_choices(game), **choices}
        show_picker(request, Picker(words, key, heading, dials, choices, lead=True), chosen)


def first_choices(game: str) -> Choices:
    """A named guest's choices until her adult makes some: the gentlest suit every age."""
    return {level_dial(game).name: GAMES[game].ladders[0][0], SEAT_TIMER.name: "off"}


async def _level_at_table(request: Request, seat: Seat, chosen: Chosen) -> None:
    table = request.at.state
    dials = seat_dials(game_at(table).rules, computer=seat.computer)
    own = None if seat.guest else seat.person
    locks = await _keep_locked(request, table.game, own, chosen) if own else frozenset()
    choices = only(dials, chosen.choices)
    if choices:
        await request.act(actions.SetLevel(request.at.seated, seat.id, choices))
        await keep_even(request)
    if seat.person is not None:
        choices = await remember_seat(request, table.game, choices, seat)
        choices = await _in_lesson(request, table.game, seat.person) or choices
    if choices and seat.computer and request.key.once:  # from the lobby, which now shows it
        return
    seat = request.at.state.seat(seat.id)
    heading = request.words.lines("level-of", player=request.at.scene.with_account(seat))
    show_seat(request, seat, heading + _waits(request, dials, chosen), chosen, choices, locks)


async def _keep_locked(request: Request, game: str, person: int, chosen: Chosen) -> frozenset[str]:
    """Take the dials that the sender may not change out of `chosen`, and return them all."""
    locks = await locked(request.store, await request.asker.community(), person, game)
    stored = request.lessons.around(request.address)
    if stored and stored.lesson.game == game:
        locks |= teachers_dials(GAMES[game].rules, stored.lesson.choices)
    if not locks or await request.asker.is_teacher():
        return frozenset()
    now = await _in_lesson(request, game, person) or await recall(request, game, person)
    tried = [name for name in locks if chosen.choices.pop(name, now.get(name)) != now.get(name)]
    if tried or (chosen.page and chosen.page.name in locks):
        chosen.refusal = Refusal("level-locked")
    return locks


async def _in_lesson(request: Request, game: str, person: int) -> Choices | None:
    """What they play with, if this is a lesson of that game."""
    stored = request.lessons.around(request.address)
    if stored is None or stored.lesson.game != game:
        return None
    return await choices_in(stored.lesson, request.store, stored.hall.community, person)


def show_seat(
    request: Request,
    seat: Seat,
    heading: tuple[Line, ...],
    chosen: Chosen,
    wishes: Choices,
    locks: frozenset[str] = frozenset(),
) -> None:
    """`wishes` differ from the seat's choices when they are for the next game."""
    table, scene, words = request.at.state, request.at.scene, request.words
    dials = seat_dials(game_at(table).rules, computer=seat.computer)
    given = {**wishes, **(seat.handicap or {}), **only(dials, chosen.choices)}
    choices = {**seat.choices, **given, COLOUR.name: seat.colour}
    others = [s for s in table.seats if s.id != seat.id and may_set(table, request.at.seated, s)]
    extra = [
        button(f"🎚 {scene.badge(s)} {scene.name(s)}", Key("level", f"#{s.id}", scene.id))
        for s in others[:4]
    ]
    if seat.guest or seat.computer:
        remove = Key("leave", f"#{seat.id}", scene.id)
        extra.append(button(words.text("button-remove"), remove, Style.DANGER))
    key = Key("level", f"#{seat.id}", scene.id)
    picker = Picker(words, key, heading, dials, choices, lead=True, extra=tuple(extra))
    show_picker(request, replace(picker, locked=locks), chosen)


def _read_settings(request: Request) -> tuple[Chosen, str | None]:
    """The choices and their game, which decides what a preset stands for."""
    dials = every(table_dials)
    chosen = read_choices(PRESET.sub(" ", request.text), dials)
    game = _game_meant(request, chosen, table_dials)
    return read_choices(spelt_out(request.text, game), dials) if game else chosen, game


async def _host_or_teacher(request: Request) -> None:
    """The referee decides for the table here. Only a teacher changes the chat's other games."""
    chosen, game = _read_settings(request)
    changes = game and only(table_dials(GAMES[game].rules), chosen.choices)
    if changes and game != _game_here(request) and not await request.asker.is_teacher():
        raise Refusal("not-admin")


@command("settings", _PRESET_OPTION, *_SETTING_OPTIONS.values(), who=_host_or_teacher)
async def settings(request: Request) -> None:
    chosen, game = _read_settings(request)
    if game is None:
        ask_which_game(request)
        return
    words, dials = request.words, table_dials(GAMES[game].rules)
    choices, here = only(dials, chosen.choices), game == _game_here(request)
    switched = request.pressed and PRESET.search(request.text) is not None
    before = request.at.state.settings if here else None
    with request.switching(*choices) if switched else nullcontext():
        if choices and here:
            await request.act_as_host(actions.SetSettings, choices)
        if choices:
            await remember(request, game, choices, None)
    in_lobby = here and request.at.state.stage is Stage.LOBBY
    shown_by_lobby = in_lobby and switched and request.at.state.settings != before
    if request.turns_page or not shown_by_lobby:
        now = {**(request.at.state.settings if here else {}), **await recall(request, game, None)}
        heading = words.lines("settings-of", game=words.text(f"game-{game}"))
        heading += _waits(request, dials, chosen) if here else ()
        key = Key("settings", game)
        switches = presets.switches(words, key, game, now)
        show_picker(request, Picker(words, key, heading, dials, now, extra=switches), chosen)
    if choices.get(WAIT.name) == DAYS:
        await say_when_nudged(request)


def _game_here(request: Request) -> str | None:
    return request.at.loaded.table.game if request.at.loaded else None


def _game_meant(request: Request, chosen: Chosen, dials: Dials) -> str | None:
    """The one named, or else the one that has most of these dials, this table's first."""
    if chosen.game:
        return chosen.game
    named = {*chosen.choices, *([chosen.page.name] if chosen.page else [])}
    fits = {game: len(named & {dial.name for dial in dials(GAMES[game].rules)}) for game in GAMES}
    best = [game for game in GAMES if fits[game] == max(fits.values())]
    here = _game_here(request)
    return here if here in best else None if best[1:] else best[0]


def _seat_meant(request: Request, chosen: Chosen) -> Seat | None:
    """By its number, by starting with its colour, or else the sender's own."""
    table, person = request.at.state, request.at.seated
    settable = [seat for seat in table.seats if may_set(table, person, seat)]
    if chosen.seat is not None:
        for seat in settable:
            if seat.id == chosen.seat:
                return seat
        raise Refusal("not-your-seat")
    for seat in settable:
        if request.text.lower().split()[:1] == [seat.colour]:
            if chosen.choices.get(COLOUR.name) == seat.colour:
                del chosen.choices[COLOUR.name]
            return seat
    if SKILL.name in chosen.choices:
        return next((seat for seat in reversed(settable) if seat.computer), None)
    return next(iter(table.seats_of(person)), None)


def _waits(request: Request, dials: Sequence[Dial[Any]], chosen: Chosen) -> tuple[Line, ...]:
    now = applying_now(request.at.state, tuple(dials), chosen.choices)
    return request.words.lines("from-next-game") if len(now) < len(chosen.choices) else ()


def ask_which_game(request: Request, question: str = "pick-game") -> None:
    words, key = request.words, request.key
    text = request.text if len(request.text.encode()) < 30 else ""
    games = [
        button(words.text(f"game-{game}.button"), Key(key.command, f"{game} {text}".strip()))
        for game in GAMES
    ]
    request.replies.show(Message(words.lines(question), rows(games)))


def show_picker(request: Request, picker: Picker, chosen: Chosen) -> None:
    if chosen.refusal:
        picker = replace(picker, heading=(*request.at.explain(chosen.refusal), *picker.heading))
    page = next((d for d in picker.dials if chosen.page and d.name == chosen.page.name), None)
    request.replies.show(picker.page(page, chosen.group), replacing=request.turns_page)
