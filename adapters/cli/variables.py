"""Settings in the environment, where `docker --env-file` leaves their quotes and comments on."""

import os
import re
from collections.abc import Collection, Iterator

from pydantic_settings import EnvSettingsSource

from adapters.cli.envfile import EnvFile, misspelt, visible
from bot.ports import CannotStart
from storage.urls import parse_url, sqlite_path

PROXIES = ("https_proxy", "http_proxy", "no_proxy")

_QUOTED = re.compile(r"""(?:["“„”](.*?)["”“]|['‘’](.*?)['’‘])\s*(?:#.*)?""")
_COMMENT = re.compile(r"(^|\s)#.*")


class Variables(EnvSettingsSource):
    def __call__(self) -> dict[str, str]:
        return {name: _as_meant(name, value) for name, value in super().__call__().items()}


def _as_meant(name: str, value: str) -> str:
    value = visible(value).strip()
    if quoted := _QUOTED.fullmatch(value):
        return (quoted[1] or quoted[2] or "").strip()
    if name == "database_url" and not value.startswith("#"):
        return value  # a file's name or a password may hold a #: see `slips`
    return _COMMENT.sub("", value).strip()


def _spellings(name: str) -> list[str]:
    return [each for each in os.environ if each.lower() == name]


def export_proxies(env_file: EnvFile) -> None:
    """Put them, tidied, where the standard library looks for them."""
    for name in PROXIES:
        for spelling in _spellings(name):
            os.environ[spelling] = _as_meant(name, os.environ[spelling])
        if name in env_file.values and not _spellings(name):
            os.environ[name.upper()] = env_file.values[name]


def slips(env_file: EnvFile, known: Collection[str]) -> Iterator[str]:
    """Raises `CannotStart` for one that would begin a new database."""
    for spelling in _spellings("database_url"):
        yield from _comment_after(visible(os.environ[spelling]).strip())
    given = {name.lower(): name for name, value in os.environ.items() if value}
    unset = set(known) - {*given, *env_file.values, *PROXIES}
    for name in sorted(given.keys() - known):
        yield from misspelt(f"{given[name]} in the environment", name, unset)
    if "all_proxy" in given and "https_proxy" not in given:
        yield "ALL_PROXY is ignored. To use an HTTP proxy, set HTTPS_PROXY."


def _comment_after(url: str) -> Iterator[str]:
    if not re.match(r"\w[\w+]*://(?:[^/]*@)?+.*\s#", url):
        return
    slip = "DATABASE_URL in the environment seems to end in a comment"
    parsed = parse_url(url)
    path = sqlite_path(parsed) if parsed.drivername == "sqlite" else None
    if not (path and os.path.exists(path)):  # noqa: PTH110 - this one never raises
        raise CannotStart(
            f"{slip}. Move the comment to a line of its own, or write a name's # as %23."
        )
    yield f"{slip}, but games are already kept under that whole name. Write its # as %23."
