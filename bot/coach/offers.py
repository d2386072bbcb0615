"""Advice as words and buttons.

In front of the table, a step up and a gentler step are offered in the very same words. The reason
is for the player alone, through /coach.
"""

from typing import Any

from bot.coach.advice import REMEMBERED, Advice, advise
from bot.core.table.dials import Choices
from bot.core.table.seating import seat_dials, teachers_dials
from bot.games.registry import GAMES, game_at, level_dial
from bot.games.scene import Scene
from bot.messages.button_data import Key
from bot.messages.layout import button, joined, rows
from bot.messages.pickers import value_name
from bot.messages.structure import Button, Message
from bot.messages.words import Words
from bot.ports import Place
from bot.ports.store import Store
from bot.roster.pupils import locked


async def advice_for(
    store: Store, community: int, person: int, game: str, playing: Choices | None = None
) -> tuple[Advice, bool]:
    """And whether the change is one that only their teacher may make."""
    history = await store.records.recent(person, game, REMEMBERED)
    last = {level_dial(game).name: history[-1].level} if history else {}
    choices = {**last, **(playing or {}), **await store.choices(community, person, game)}
    advice = advise(game, choices, history)
    locks = await locked(store, community, person, game) if advice.change else ()
    return advice, advice.change is not None and advice.change[0] in locks


def change_name(words: Words, game: str, change: tuple[str, str]) -> str:
    [dial] = (dial for dial in seat_dials(GAMES[game].rules) if dial.name == change[0])
    return value_name(words, dial, change[1])


def accepting(game: str, person: int, change: tuple[str, str]) -> Key:
    return Key("coach", f"{game} #{person} {' '.join(change)}")


async def after_game(store: Store, scene: Scene[Any], place: Place) -> Message:
    """For the players in this chat."""
    words, table = scene.words, scene.table
    buttons: list[Button] = []
    bold = []
    fixed = teachers_dials(game_at(table).rules, table.settings) if table.lesson else ()
    for seat in table.humans:
        if seat.player is None or seat.place != place.id:
            continue
        advice, is_locked = await advice_for(
            store, place.community, seat.player, table.game, seat.choices
        )
        if advice.change and not is_locked and advice.change[0] not in fixed:
            label = f"{scene.badge(seat)} {change_name(words, table.game, advice.change)}"
            key = accepting(table.game, seat.player, advice.change)
            buttons += scene.only_for([seat], button(label, key))
        elif advice.bonus_pays and game_at(table).allows_gamble(table.settings):
            bold.append(scene.badge(seat))
    lines = words.lines("coach-offers") if buttons else ()
    lines += words.lines("coach-bonus-for", players=joined(bold, " ")) if bold else ()
    return Message(lines, rows(buttons, 2))
