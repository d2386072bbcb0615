"""What is left of old announcements, in a chat where they stay in sight.

Each is dealt with once a later one has arrived. One that began a game, ended a turn or ended the
game stays: it loses its buttons and its prompt, and gains the news of those that were deleted
before it. Any other is deleted. So the chat reads as the game's story, a message for each turn.
"""

from dataclasses import replace
from typing import Any, Final

from bot.core.table import events as table_events
from bot.core.table.events import Event
from bot.core.table.state import Stage
from bot.games.announcement import ends_turn, retold
from bot.games.scene import Scene
from bot.messages.structure import MOST_CAPTION
from bot.ports import Tidying
from bot.ports.store import Store, Subscription
from bot.service.loaded_table import LoadedTable
from bot.service.recap import with_praise

# True only for the moment, so no part of the story.
_PASSING: Final = (
    table_events.Reminded,
    table_events.ZoneAssumed,
    table_events.Paused,
    table_events.Resumed,
    table_events.Interrupted,
)


def carried(loaded: LoadedTable, to: Subscription) -> list[Event]:
    """The news that the place will have lost, once its newest announcement has been deleted."""
    return [] if to.stays else _story(loaded, to)


def followed(loaded: LoadedTable, to: Subscription, message_id: str) -> Subscription:
    """The subscription once that message has told it everything."""
    since = to.since if to.newest and not to.stays else to.told
    table, news = loaded.table, loaded.untold(to)
    stays = table.stage is Stage.OVER or table_events.Began() in news or ends_turn(table, news)
    return replace(to, told=loaded.version, newest=message_id, since=since, stays=stays)


async def tidy_newest(
    outlet: Tidying, store: Store, scene: Scene[Any], loaded: LoadedTable, to: Subscription
) -> None:
    if to.newest is None:
        return
    story = _story(loaded, to) if to.stays else []
    kept = retold(scene, story)
    if any(isinstance(event, table_events.Won) for event in story):
        kept = await with_praise(kept, store, scene, MOST_CAPTION)
    outlet.tidy(to.place.address, to.newest, kept if kept.lines else None)


def _story(loaded: LoadedTable, to: Subscription) -> list[Event]:
    told = (event for version, event in loaded.news if to.since < version <= to.told)
    return [event for event in told if not isinstance(event, _PASSING)] if to.newest else []
