"""What is said after a game, in the winner's message."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Final

from bot.coach.offers import after_game
from bot.core.table.events import Event
from bot.core.table.seating import table_dials
from bot.games import presets
from bot.games.recording import praises
from bot.games.registry import game_at
from bot.games.scene import Scene
from bot.messages.layout import GAP, length
from bot.messages.pickers import changes
from bot.messages.structure import MOST_CAPTION, Line, Message, Text
from bot.ports import Place, StoreDown
from bot.ports.store import Store
from bot.service import codec
from bot.tasks import log

_ENDING: Final = 4  # lines that always stay: the last move, the win, a gap and the standings
_CUT: Final[Line] = (Text("…"),)


async def with_recap(message: Message, store: Store, scene: Scene[Any], place: Place) -> Message:
    """In a lesson, what happens next stays last."""
    soon = scene.words.lines("next-game-soon")
    if message.lines[-len(soon) :] != soon:
        return await _added_to(message, store, scene, place, MOST_CAPTION)
    lines = message.lines[: -len(soon)]
    news = replace(message, lines=lines[:-1] if lines[-1] == GAP else lines)
    last = (GAP, *soon)
    news = await _added_to(news, store, scene, place, MOST_CAPTION - length(last) - 1)
    return replace(news, lines=(*news.lines, *last))


async def _added_to(
    message: Message, store: Store, scene: Scene[Any], place: Place, most: int
) -> Message:
    """A failure costs only what would have been added."""
    with _doing_without("its recap", scene.id):
        events = await _events(store, scene)
        message = _praised(message, scene, events, most)
        message = _with_fair_rematch(message, scene, events, most)
    with _doing_without("the coach", scene.id):
        offers = await after_game(store, scene, place)
        lines = (*message.lines, GAP, *offers.lines)
        if offers.lines and length(lines) <= most:  # or else /coach still has them
            message = replace(message, lines=lines, buttons=(*message.buttons, *offers.buttons))
    return message


@contextmanager
def _doing_without(part: str, table: int) -> Iterator[None]:
    try:
        yield
    except StoreDown as error:
        log.warning("Table %s ends without %s: the database failed (%s)", table, part, error)
    except Exception:
        log.exception("Table %s ends without %s", table, part)


async def with_praise(message: Message, store: Store, scene: Scene[Any], most: int) -> Message:
    return _praised(message, scene, await _events(store, scene), most)


async def _events(store: Store, scene: Scene[Any]) -> list[Event]:
    saved = await store.events(scene.id, 0, scene.version)
    return [codec.load_event(scene.table.game, each) for each in saved]


def _with_fair_rematch(
    message: Message, scene: Scene[Any], events: Sequence[Any], most: int
) -> Message:
    """It names nobody, and gives no reason: the winner broke no rule."""
    table, game = scene.table, game_at(scene.table)
    deeds = [each for each in events if isinstance(each, game.deeds) and each.seat in table.winners]
    if table.lesson is not None or presets.is_on(table.game, presets.FAIR, table.settings):
        return message
    if not game.used_loophole(deeds):
        return message
    rules = changes(scene.words, table_dials(game.rules), game.fair_play)
    lines = (*message.lines, GAP, *scene.words.lines("fair-rematch", rules=rules))
    label = scene.words.text("button-fair-rematch")
    offer = replace(scene.action("rematch", presets.FAIR), label=label)
    lines = lines if length(lines) <= most else message.lines
    return replace(message, lines=lines, buttons=(*message.buttons, (offer,)))


def _praised(message: Message, scene: Scene[Any], events: Sequence[Event], most: int) -> Message:
    earned = praises([seat.id for seat in scene.table.humans], events)
    recap = [
        scene.words.line(f"praise-{praise.kind}", player=scene.who(seat), **praise.facts)
        for seat, praise in earned.items()
    ]
    if not recap:
        return message
    # As in any announcement, the oldest news makes way.
    for cut in range(max(0, len(message.lines) - _ENDING) + 1):
        lines = (*((_CUT,) if cut else ()), *message.lines[cut:], GAP, *recap)
        if length(lines) <= most:
            return replace(message, lines=lines)
    return message
