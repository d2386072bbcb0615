"""The settings, from the environment or else `.env`. `.env.example` explains each."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar
from urllib.parse import quote, unquote, urlsplit
from urllib.request import getproxies

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, model_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource

from adapters.cli.envfile import EnvFile, read_env_file
from adapters.cli.variables import PROXIES, Variables, export_proxies, slips
from adapters.web.config import Config as WebConfig
from bot.ports import CannotStart
from bot.service.retention import KEEP_DAYS

TELEGRAM_SHAPE = re.compile(r"\d{5,}:[\w-]{30,}")
DISCORD_SHAPE = re.compile(r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}")
MOST_SHARDS = 10_000


def _token(other: re.Pattern[str], belongs_in: str) -> AfterValidator:
    def read(text: str) -> str:
        # As the platforms' own pages show it: `Bot <token>` in a header, `bot<token>` in a URL.
        token = re.sub(r"(?i)^bot(\s+|(?=\d+:))", "", text).strip("<>`")
        if other.fullmatch(token):
            raise ValueError(f"holds the other platform's token. Move it to {belongs_in}.")
        if not re.fullmatch("[!-~]+", token):
            raise ValueError("has a space or a stray character in it. Copy and paste it again.")
        return token

    return AfterValidator(read)


def _address(*schemes: str) -> AfterValidator:
    def read(text: str) -> str:
        try:
            parts = urlsplit(text)
            good = parts.scheme in schemes and parts.hostname and parts.port != 0
        except ValueError:
            good = False
        if not good or " " in text:
            raise ValueError(f"should be an address such as {schemes[0]}://host:8081, or blank.")
        return text.rstrip("/")

    return AfterValidator(read)


def _shards(text: str) -> str:
    match = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?/(\d{1,5})", text.replace(" ", ""))
    if match:
        first, last, count = int(match[1]), int(match[2] or match[1]), int(match[3])
        if first <= last < count <= MOST_SHARDS:
            return f"{first}-{last}/{count}"
    raise ValueError("should look like 0-3/8 (shards 0 to 3, of 8) or 2/8. Shards count from 0.")


def _or_else(cure: str, read: Callable[[str], Any]) -> BeforeValidator:
    def attempt(text: str) -> Any:
        try:
            return read(text)
        except (ValueError, LookupError):
            raise ValueError(cure) from None

    return BeforeValidator(attempt)


class _Group(BaseSettings, extra="ignore", validate_default=False):
    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return Variables(settings_cls), init_settings  # `.env` is passed in, already read

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, values: dict[str, str]) -> dict[str, str]:
        """Blank means unset."""
        return {name: value for name, value in values.items() if value}


class Discord(_Group):
    discord_token: Annotated[str, _token(TELEGRAM_SHAPE, "TELEGRAM_TOKEN"), Field(repr=False)]
    discord_api_url: Annotated[str, _address("https", "http")] | None = None
    discord_gateway_url: Annotated[str, _address("wss", "ws")] | None = None
    discord_shards: Annotated[str, AfterValidator(_shards)] | None = None

    @property
    def shards(self) -> tuple[tuple[int, ...], int] | None:
        """This process's, and how many there are in all."""
        if not self.discord_shards:
            return None
        first, last, count = map(int, re.split("[-/]", self.discord_shards))
        return tuple(range(first, last + 1)), count


class Telegram(_Group):
    telegram_token: Annotated[str, _token(DISCORD_SHAPE, "DISCORD_TOKEN"), Field(repr=False)]
    telegram_api_url: Annotated[str, _address("https", "http")] | None = None


Level = Literal["DEBUG", "INFO", "WARNING", "ERROR"]
LEVELS = {name: name for name in ("DEBUG", "INFO", "WARNING", "ERROR")} | {"WARN": "WARNING"}


def _port(text: str) -> int:
    return range(2**16).index(int(text))


def _days(text: str) -> int:
    return range(1, 36_501).index(int(text)) + 1


def _site(text: str) -> str:
    """As a browser writes it in an Origin header."""
    parts = urlsplit(text.lower())
    if parts.path or parts.query or parts.fragment or "@" in parts.netloc:
        raise ValueError("should be only a site's name, such as https://maths.example.org")
    usual = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual).encode('idna').decode()}"


Port = Annotated[int | None, _or_else("should be a number up to 65535, or blank.", _port)]


class Settings(_Group):
    database_url: str | None = Field(default=None, repr=False)
    log_level: Annotated[
        Level,
        _or_else("should be debug, info, warning or error.", lambda text: LEVELS[text.upper()]),
    ] = "INFO"
    monitor_port: Port = None
    monitor_host: str = "127.0.0.1"
    web_port: Port = None
    web_host: str = WebConfig.host
    web_url: Annotated[str, _address("https", "http"), AfterValidator(_site)] | None = None
    keep_days: Annotated[
        int, _or_else("should be a whole number of days, from 1 to 36500.", _days)
    ] = KEEP_DAYS

    @model_validator(mode="after")
    def _no_escapes(self) -> Self:
        if self.database_url and not self.database_url.isprintable():
            raise ValueError("DATABASE_URL has a \\ inside quotes. Write its path with / instead.")
        return self

    @property
    def database(self) -> str:
        default = user_data_path("sumhill", appauthor=False) / "sumhill.db"
        return self.database_url or f"sqlite:///{quote(default.as_posix(), safe='/: ')}"


Group = TypeVar("Group", bound=_Group)
PLATFORMS: tuple[type[Discord | Telegram], ...] = (Discord, Telegram)
KNOWN = [*(name for group in (*PLATFORMS, Settings) for name in group.model_fields), *PROXIES]


@dataclass(frozen=True)
class Setup:
    settings: Settings
    env_file: EnvFile
    platforms: list[Discord | Telegram] = field(default_factory=list)  # those with a token
    problems: list[str] = field(default_factory=list)  # each keeps one platform from starting

    @property
    def has_token(self) -> bool:
        return bool(self.platforms or self.problems)

    @property
    def web(self) -> WebConfig | None:
        """None if this process serves no pages."""
        settings = self.settings
        if self.has_token and settings.web_port is None:
            return None
        return WebConfig(settings.web_host.strip("[]"), settings.web_port, settings.web_url)

    def secrets(self) -> set[str]:
        """What must never be shown: tokens, and passwords within addresses."""
        found = set()
        for proxy in getproxies().values():
            found.update(re.findall(r"^(?:\w+://)?+[^:]*:(.+)@", proxy))
        for group in (self.settings, *self.platforms):
            for name, value in group:
                if name.endswith("_token"):
                    found.add(value)
                elif name.endswith("_url") and value:
                    found.update(re.findall(r"://[^:/]*:(.+)@", value))
                    found.update(re.findall(r"password=([^&]+)", value))
        return {way(secret) for secret in found for way in (str, quote, unquote)}


def load(folder: Path | None = None) -> Setup:
    """Raises `CannotStart`, unless what is wrong concerns only one platform."""
    env_file = read_env_file(folder or Path.cwd(), KNOWN)
    export_proxies(env_file)
    env_file.notes.extend(slips(env_file, KNOWN))
    setup = Setup(_read(Settings, env_file) or Settings.model_construct(), env_file)
    for platform in PLATFORMS:
        try:
            if settings := _read(platform, env_file):
                setup.platforms.append(settings)
        except CannotStart as problem:
            setup.problems.append(str(problem))
    return setup


def _read(group: type[Group], env_file: EnvFile) -> Group | None:
    """None for a platform that has no token."""
    values: dict[str, Any] = env_file.values
    try:
        return group(**values)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        if error["type"] == "missing":
            return None
        name = [str(part).upper() for part in error["loc"][:1]]
        raise CannotStart(" ".join([*name, error["msg"].removeprefix("Value error, ")])) from None
