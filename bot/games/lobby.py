"""The lobby: one panel, edited as people sit down."""

from typing import Any

from bot.core.table.dials import COLOUR, SKILL
from bot.core.table.seating import may_set, seat_dials, table_dials
from bot.core.table.state import FEWEST_SEATS, MOST_SEATS, Seat, Stage
from bot.games import presets
from bot.games.registry import game_at
from bot.games.scene import Scene
from bot.messages.button_data import Key
from bot.messages.layout import GAP, button
from bot.messages.pickers import summary, value_name
from bot.messages.structure import Kind, Line, Message, Row, Style


def panel(scene: Scene[Any]) -> Message:
    words, table = scene.words, scene.table
    if table.stage is not Stage.LOBBY:
        key = "lobby-closed" if table.play is None else "lobby-begun"
        return Message(words.lines(key, game=scene.game_name, command=_command(scene)))
    settings = summary(words, table_dials(game_at(table).rules), table.settings, always=1)
    free, ready = MOST_SEATS - len(table.seats), len(table.seats) >= FEWEST_SEATS
    title, *about = words.lines(f"game-{table.game}.lobby")
    lines = (
        title,
        *(about if any(seat.new for seat in table.humans) else ()),
        GAP,
        *(_seat_line(scene, seat) for seat in table.seats),
        *(words.lines("lobby-evened") if table.evened else ()),
        words.line("lobby-settings", settings=settings),
        *(words.lines("lobby-shared") if table.invited else ()),
        GAP,
        *words.lines("lobby-ready" if ready else "lobby-waiting"),
    )
    own = (scene.person(seat) for seat in table.seats if scene.is_here(seat) and not seat.guest)
    return Message(
        lines,
        tuple(filter(None, _buttons(scene, ready=ready, full=not free))),
        seated=frozenset(person.user for person in own if person),
        kind=Kind.LOBBY,
        game=table.game,
        too_few=not ready,
    )


def _buttons(scene: Scene[Any], *, ready: bool, full: bool) -> tuple[Row, ...]:
    table, action = scene.table, scene.action
    join = action("join", style=Style.PLAIN if ready else Style.PRIMARY)
    begin = action("begin", style=Style.PRIMARY if ready else Style.PLAIN)
    key = Key("settings", table=scene.id, once=str(scene.version))
    switches = presets.switches(scene.words, key, table.game, table.settings)
    undo = button(scene.words.text("button-uneven"), Key("even", "off", scene.id), Style.CHOSEN)
    even = undo if table.evened else action("even")
    host, on_page = table.seats_of(table.host), scene.words.for_page
    learn = (action("rules", table.game), action("practice", table.game))
    return (
        (
            *(() if full else (join,)),
            action("level"),
            *scene.only_for(table.humans, begin, admins=True),
        ),
        _skills(scene) if on_page else (),
        () if full else (action("guest"), *scene.only_for(table.humans, action("computer"))),
        scene.only_for(host, *switches, admins=True),
        scene.only_for(host, even, admins=True),
        learn if on_page else (),
        (*(() if on_page else learn[1:]), action("settings"), action("leave")),
    )


def _skills(scene: Scene[Any]) -> Row:
    """How well the one computer plays. A page has room for a row that a chat keeps in a picker."""
    computers = [seat for seat in scene.table.seats if seat.computer]
    if len(computers) != 1:
        return ()
    [seat], buttons = computers, []
    for value in SKILL.offered:
        chosen, name = value == SKILL.chosen(seat.choices), value_name(scene.words, SKILL, value)
        key = Key("level", f"#{seat.id} {SKILL.name} {value}", scene.id, once=str(scene.version))
        label, style = (f"✓ {name}", Style.CHOSEN) if chosen else (f"🤖 {name}", Style.PLAIN)
        buttons.append(button(label, key, style))
    table = scene.table
    setters = (each for each in table.seats if each.person and may_set(table, each.person, seat))
    return scene.only_for(setters, *buttons)


def _command(scene: Scene[Any]) -> Line:
    return scene.words.line(f"game-{scene.table.game}.command")


def _seat_line(scene: Scene[Any], seat: Seat) -> Line:
    game = game_at(scene.table).rules
    dials = [dial for dial in seat_dials(game, computer=seat.computer) if dial is not COLOUR]
    level = summary(scene.words, dials, seat.choices, always=1 + seat.computer)
    return scene.words.line("lobby-seat", player=scene.with_account(seat), level=level)
