"""Time zones, as people name them: by a city, a country or the time there now."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime, time
from functools import cache
from typing import Final
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.messages.words import ENGLISH

ASSUMED: Final = "UTC"  # until a chat says
# One for each set of clock changes that many people live by, the likeliest first.
_MAIN: Final = (
    *("Europe/London", "Europe/Paris", "Europe/Athens", "Europe/Moscow", "America/New_York"),
    *("America/Chicago", "America/Denver", "America/Los_Angeles", "America/Mexico_City"),
    *("America/Phoenix", "America/Bogota", "America/Halifax", "America/Caracas"),
    *("America/Sao_Paulo", "America/Santiago"),
    *("Africa/Accra", "Africa/Lagos", "Africa/Johannesburg", "Africa/Cairo", "Asia/Dubai"),
    *("Asia/Karachi", "Asia/Kolkata", "Asia/Bangkok", "Asia/Singapore"),
    *("Asia/Tokyo", "Australia/Sydney", "Australia/Brisbane", "Pacific/Auckland"),
    *("Asia/Dhaka", "America/Anchorage", "Pacific/Honolulu"),
)
_ALSO_CALLED: Final = {
    **dict.fromkeys(("uk", "britain", "england", "scotland", "wales", "gmt"), "london"),
    **dict.fromkeys(("us", "usa", "america"), "unitedstates"),
    **dict.fromkeys(("newyorkcity", "nyc", "eastern", "est"), "newyork"),
    **{"central": "chicago", "mountain": "denver", "pacific": "losangeles", "cet": "paris"},
}
_FILLER: Final = re.compile(r"^it(?:['’]?s| is) | (?:time|now|here)$")
_OFFSET: Final = re.compile(r"(?:utc|gmt) ?([+-])(\d{1,2})(?::?(\d\d))?")
_TIME: Final = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d))? ?(?:([ap])\.?m\.?|h|uhr)?")
_DAY: Final = 24 * 60  # minutes, as are the offsets here
_ROUGHLY: Final = 30


def local_time(zone: str, now: float) -> datetime:
    return datetime.fromtimestamp(now, ZoneInfo(zone))


def city(zone: str, language: str) -> str:
    """In that language, where it has a name of its own."""
    alias = get_global("zone_aliases").get(zone, zone)
    names = Locale(language).time_zones
    named = names.get(zone, names.get(alias, {})).get("city")
    return str(named or zone.rpartition("/")[2].replace("_", " "))


def times_now(now: float, most: int) -> list[tuple[str, str]]:
    """The likeliest times of day, in order, each with a spelling that stays true as time goes."""
    moments = (local_time(zone, now) for zone in _MAIN)
    return sorted(list({f"{each:%H:%M}": f"UTC{each:%z}" for each in moments}.items())[:most])


def meant_by(text: str, language: str, now: float) -> list[str]:
    """The zones that it could mean, the likeliest first."""
    text = _FILLER.sub("", text.casefold().replace("−", "-")).strip()
    if offset := _OFFSET.fullmatch(text):
        minutes = 60 * int(offset[2]) + int(offset[3] or 0)
        return _nearest(-minutes if offset[1] == "-" else minutes, now)
    # An hour alone is this hour, or the one that is about to strike.
    if (typed := _minutes(text, int(now // 60 + 10) % 60 - 10)) is not None:
        return _nearest(typed - int(now // 60), now)
    name = _ALSO_CALLED.get(_plain(text), _plain(text))
    return _names(language).get(name) or _names(ENGLISH).get(name, [])


def time_of_day(text: str) -> time | None:
    """Such as `8`, `17:30` or `5 pm`."""
    typed = _minutes(text, 0)
    return None if typed is None else time(*divmod(typed, 60))


def exists(zone: str) -> bool:
    return zone in _known()


def _minutes(text: str, unless_given: int) -> int | None:
    """Since midnight."""
    if not (typed := _TIME.fullmatch(text)):
        return None
    hour, minute = int(typed[1]), int(typed[2] or unless_given)
    if hour > (12 if typed[3] else 23) or minute > 59:
        return None
    return 60 * (hour % 12 + 12 * (typed[3] == "p") if typed[3] else hour) + minute


def _nearest(offset: int, now: float) -> list[str]:
    """A main zone if one is close, since nobody types the time to the minute."""
    for zones, within in ((_MAIN, 10), (_all(), 5), (_MAIN, _ROUGHLY), (_all(), _ROUGHLY)):
        gaps = {z: abs((_offset(z, now) - offset + _DAY // 2) % _DAY - _DAY // 2) for z in zones}
        if (least := min(gaps.values())) <= within:
            return [zone for zone in zones if gaps[zone] == least]
    return []


def _offset(zone: str, now: float) -> int:
    offset = local_time(zone, now).utcoffset()
    return int(offset.total_seconds() // 60) if offset else 0


_known = cache(available_timezones)


@cache
def _all() -> tuple[str, ...]:
    """Those that are named after a place, the main ones first."""
    placed = {z for z in _known() if "/" in z and not z.startswith(("Etc/", "US/"))}
    return (*_MAIN, *sorted(placed - set(_MAIN)))


@cache
def _names(language: str) -> dict[str, list[str]]:
    found = {"utc": [ASSUMED]}
    for zone in _all():
        for name in set(map(_plain, _names_of(zone, language))):
            found.setdefault(name, []).append(zone)
    return found


def _names_of(zone: str, language: str) -> Iterator[str]:
    yield from (zone, zone.rpartition("/")[2], city(zone, language))
    countries, alias = get_global("zone_territories"), get_global("zone_aliases").get(zone)
    if country := countries.get(zone) or countries.get(alias or ""):
        yield Locale(language).territories.get(country, country)


def _plain(name: str) -> str:
    """São Paulo, sao_paulo and SaoPaulo are alike."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", name.casefold())))
