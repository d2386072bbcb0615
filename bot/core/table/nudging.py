"""The one nudge a day at a table that is played over days.

The core knows no time zone: each Wake says what hour it is in each chat. So a nudge is decided
by the clock on the wall at that moment, whatever has happened to the zone or the date meanwhile.
"""

from collections.abc import Mapping
from typing import Any, Final

from bot.core.table.draft import Draft
from bot.core.table.events import Reminded, ZoneAssumed

HOUR: Final = 60 * 60
NUDGE_HOURS: Final = range(17, 20)  # after school and before bed; the later two are for an outage
BETWEEN_NUDGES: Final = 20 * HOUR  # past the last of those hours, and short of tomorrow's first


def nudge(draft: Draft[Any], hours: Mapping[int, int]) -> None:
    """Or look again later. A place that is not in `hours` is taken to be on UTC."""
    place, utc = min(draft.table.awaited), int(draft.now // HOUR)
    hour = hours.get(place, utc % 24)
    if hour in NUDGE_HOURS:
        draft.set(next_nudge=draft.now + BETWEEN_NUDGES)
        draft.say(Reminded())
        if place not in hours:
            draft.say(ZoneAssumed())
    else:  # never so far ahead that a change of zone could hide today's hours
        ahead = min(len(NUDGE_HOURS), (NUDGE_HOURS.start - hour) % 24)
        draft.set(next_nudge=float((utc + ahead) * HOUR))
