"""/guest: a seat for someone beside an account holder, their name, and what they are working on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from bot.commands.choosing import Chosen
from bot.commands.command import anyone, command, wants_box
from bot.commands.keeping import age_limit, offer_to_keep
from bot.commands.levels import first_choices, only, read_level, show_picker, show_seat
from bot.commands.naming import called, checked, children_of, find_child, reference, split_name
from bot.commands.remembering import is_new, recall, remember, remember_seat
from bot.commands.sharing import in_class
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import Choices
from bot.core.table.referee import apply
from bot.core.table.seating import seat_dials
from bot.core.table.state import MOST_SEATS, Seat, Stage
from bot.games.registry import GAMES, game_at
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.pickers import Picker, summary
from bot.messages.structure import Box, Button, Line, Message, Row, Style
from bot.messages.words import words_for
from bot.ports import Person
from bot.request import Request

MOST_NAMED: Final = MOST_SEATS - 1  # for each adult in each chat
_SEAT: Final = "guestseat"
_NAME, _IS, _ASK = "name", "is", "?"


async def add_guest(request: Request) -> None:
    table, children = request.at.state, await children_of(request)
    game = game_at(table)
    levels = {*game.topics, *(level.split()[0] for level in game.rules.levels[0].offered)}
    name, chosen = split_name(request.text, children, partial(_read, request), levels)
    known = called(name, children)
    if known and (seat := table.seat_of_child(known.id)):
        await _set_level(request, seat, chosen, children)
    elif name:
        await _seat_named(request, name, chosen, children)
    else:
        joining, given = await _joining(request), _given(request, chosen)
        choices = {**await recall(request, table.game, joining.person, joining.number), **given}
        await request.act(replace(joining, choices=choices))
        seat = request.at.state.seats[-1]
        await remember_seat(request, table.game, given, seat)
        _show(request, seat, chosen, given, children)


@command(_SEAT, who=anyone, listed=False, asks=f" {_ASK}")
async def guest_seat(request: Request) -> None:
    """The buttons under /guest: `#3 name Lily`, `#3 is @12`, `#3 counting`."""
    number, _, rest = request.text.partition(" ")
    verb, _, text = rest.partition(" ")
    theirs = request.at.state.seats_of(request.at.seated)
    seat = next((each for each in theirs if each.guest and f"#{each.id}" == number), None)
    if seat is None:
        raise Refusal("not-your-seat")
    if verb in (_NAME, _IS) and request.at.state.stage is not Stage.LOBBY:
        raise Refusal("stage", request.at.state.stage)
    if wants_box(request):
        request.replies.ask(name_box(request, _key(request, seat, _NAME)))
        return
    children = await children_of(request)
    if verb not in (_NAME, _IS):
        await _set_level(request, seat, _read(request, rest), children)
        return
    child = called(text, children) if verb == _NAME else find_child(text, children)[0]
    if child and child.id == seat.child:  # a second tap
        await _set_level(request, seat, Chosen(), children)
    else:
        await _seat_named(request, child.name if child else checked(text), Chosen(), children, seat)


def _read(request: Request, text: str) -> Chosen:
    """A level, in a parent's words too."""
    game, typed = request.at.state.game, text.casefold().strip(" .…")
    for topic, level in GAMES[game].topics.items():
        labels = (each.text(f"topic-{game}.{topic}") for each in (request.words, words_for()))
        if typed in (topic, *(label.casefold().rstrip("…") for label in labels)):
            return read_level(level)
    return read_level(text)


def _given(request: Request, chosen: Chosen) -> Choices:
    return only(seat_dials(game_at(request.at.state).rules), chosen.choices)


async def _joining(request: Request, seat: Seat | None = None) -> actions.Join:
    person, place = await request.asker.person(), await request.asker.place()
    number = seat.guest if seat else request.at.state.next_guest(person.id)
    return actions.Join(person.id, place.id, guest=True, number=number)


async def _seat_named(
    request: Request,
    name: str,
    chosen: Chosen,
    children: Sequence[Person],
    seat: Seat | None = None,
) -> None:
    """In a new seat, or in `seat`."""
    table, joining = request.at.state, await _joining(request, seat)
    game, given = game_at(table), _given(request, chosen)
    # If she can have no seat, this refuses before her name is stored.
    apply(game.rules, table, replace(joining, child=-1), request.now)
    child = called(name, children) or await add_child(request, joining.person, name, children)
    own = await recall(request, table.game, child.id)
    if seat and not seat.child and not own:  # her level was chosen before her name was given
        given = await recall(request, table.game, joining.person, seat.guest)
    own = {**own, **given}
    choices = {**first_choices(table.game), **own}
    new = await is_new(request, table.game, child.id, choices)
    await request.act(replace(joining, choices=choices, child=child.id, new=new))
    await remember(request, table.game, given, child.id)
    if seated := request.at.state.seat_of_child(child.id):
        _show(request, seated, chosen, own, [*children, child])


async def add_child(request: Request, adult: int, name: str, children: Sequence[Person]) -> Person:
    if in_class(request) and not await request.asker.is_teacher():
        raise Refusal("guest", "pupil")  # there the teacher gives every name
    if len(children) >= MOST_NAMED:
        names = ", ".join(child.name for child in children)
        raise Refusal("guest", "too-many", most=MOST_NAMED, names=names)
    return await request.store.child(adult, name)


async def _set_level(
    request: Request, seat: Seat, chosen: Chosen, children: Sequence[Person]
) -> None:
    if given := _given(request, chosen):
        await request.act(actions.SetLevel(request.at.seated, seat.id, given))
    own = await remember_seat(request, request.at.state.game, given, seat)
    going_back = request.text == f"#{seat.id}"
    _show(request, request.at.state.seat(seat.id), chosen, {} if going_back else own, children)


def _show(
    request: Request, seat: Seat, chosen: Chosen, answered: Choices, children: Sequence[Person]
) -> None:
    """Ask what they are working on, unless their level is among the choices `answered`."""
    words, scene = request.words, request.at.scene
    game, player = game_at(scene.table), scene.who(seat)
    dial, choices = game.rules.levels[0], {**seat.choices, **answered}
    heading = words.lines("level-of", player=player)
    if chosen.page is dial and chosen.group and not chosen.refusal:
        picker = Picker(words, _key(request, seat), heading, (dial,), choices)
        show_picker(request, picker, chosen)
        return
    if chosen.page or chosen.refusal:
        show_seat(request, seat, heading, chosen, answered)
        return
    level = summary(words, game.rules.levels, choices, always=1)
    more = button(words.text("button-guest-more"), Key("level", f"#{seat.id}", scene.id))
    remove = button(
        words.text("button-remove"), Key("leave", f"#{seat.id}", scene.id), Style.DANGER
    )
    child = next((each for each in children if each.id == seat.child), None)
    if dial.name in answered:
        lines = words.lines("guest-ready", player=player, level=level)
        if dial.chosen(choices) != dial.chosen(seat.choices):
            lines += words.lines("from-next-game")
        buttons: tuple[Row, ...] = (
            (_button(request, seat, words.text("button-guest-change")), remove),
        )
    else:
        lines = words.lines("guest-asked", player=player, level=level)
        labels = {topic: words.text(f"topic-{scene.table.game}.{topic}") for topic in game.topics}
        topics = [_button(request, seat, label, topic) for topic, label in labels.items()]
        buttons = (*rows(topics, 3), (more, remove))
    note, row = _offer(request, seat, child, children, ready=dial.name in answered)
    message = Message((*lines, *note), (*buttons, *((row,) if row else ())))
    request.replies.show(message, replacing=request.turns_page)


def _offer(
    request: Request, seat: Seat, child: Person | None, children: Sequence[Person], *, ready: bool
) -> tuple[tuple[Line, ...], Row]:
    """A name, for a guest who has none; and then, once her level is settled, her progress."""
    words, table = request.words, request.at.state
    if child:
        due = not request.turns_page if age_limit(request) else ready
        return offer_to_keep(request, child) if due and seat.new else ((), ())
    if table.stage is not Stage.LOBBY:
        return (), ()
    waiting = [each for each in children if not table.seat_of_child(each.id)]
    row = [
        _button(request, seat, f"🧸 {each.name}", f"{_IS} {reference(each)}")
        for each in waiting[:MOST_NAMED]
    ]
    if len(children) < MOST_NAMED:
        label = words.text(f"guest-{kind_of_name(request)}.button")
        row.append(_button(request, seat, label, f"{_NAME} {_ASK}"))
    return words.lines(f"guest-{kind_of_name(request)}") if row else (), tuple(row)


def kind_of_name(request: Request) -> str:
    return "nickname" if age_limit(request) else "name"


def name_box(request: Request, sends: Key) -> Box:
    words, key = request.words, f"guest-{kind_of_name(request)}"
    title, label, example = (words.text(f"{key}.{part}") for part in ("button", "box", "example"))
    return Box(title, label, example, str(sends), (request.sender.id,), only_words=True)


def _key(request: Request, seat: Seat, text: str = "") -> Key:
    return Key(_SEAT, f"#{seat.id} {text}".strip(), request.at.open.id)


def _button(request: Request, seat: Seat, label: str, text: str = "") -> Button:
    return button(label, _key(request, seat, text))
