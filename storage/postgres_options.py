"""libpq's options, as asyncpg needs them. Each works, or is named. No message quotes a secret.

asyncpg reads the common ones, and hands the rest to the server as settings. The server names any
that it does not know.
"""

import configparser
import os
import ssl
from dataclasses import dataclass
from pathlib import Path
from typing import Final
from urllib.parse import unquote

from sqlalchemy import URL

from bot.ports import CannotStart

# Losing these weakens nothing. Sumhill has its own timeouts and heartbeat.
_UNUSED: Final = (
    *("connect_timeout", "tcp_user_timeout", "keepalives", "keepalives_idle", "keepalives_count"),
    *("keepalives_interval", "lock_timeout", "statement_timeout", "idle_session_timeout"),
    *("idle_in_transaction_session_timeout", "fallback_application_name", "load_balance_hosts"),
    *("max_protocol_version", "sslcompression", "sslkeylogfile", "gssdelegation"),
)
# asyncpg lacks these, so only a value that demands nothing of it can be let by.
_ONLY: Final[dict[str, tuple[str, ...]]] = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "sslsni": ("1",),
    "min_protocol_version": ("3.0",),
    "client_encoding": ("utf8", "utf-8", "unicode", "auto"),
    "replication": ("0", "false", "off", "no"),
    **dict.fromkeys(("require_auth", "requirepeer", "sslcrldir", "hostaddr"), ()),
    **dict.fromkeys(("scram_client_key", "scram_server_key", "oauth_issuer", "oauth_scope"), ()),
    **dict.fromkeys(("oauth_client_id", "oauth_client_secret"), ()),
}
_VERIFY: Final = "To be sure of the server, use sslmode=verify-full and sslrootcert instead."
_INSTEAD: Final = {
    **dict.fromkeys(("channel_binding", "gssencmode", "require_auth"), _VERIFY),
    "sslcrldir": "Name one file in sslcrl instead.",
    "hostaddr": "Give the address as the host instead.",
}
# Those that guard the connection, which libpq also takes from variables such as PGSSLMODE.
_GUARDS: Final = (
    *("channel_binding", "gssencmode", "require_auth", "requirepeer", "requiressl"),
    *("sslmode", "sslrootcert", "sslcertmode", "sslcrl", "sslcrldir"),
)
_SSL_MODES: Final = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_IN_ADDRESS: Final = {
    **{part: part for part in ("host", "port", "password", "database")},
    **{"user": "username", "dbname": "database"},
}


@dataclass(frozen=True, repr=False)
class Options:
    url: URL  # for asyncpg
    notes: list[str]  # a line for each option that has no effect


def read_options(url: URL) -> Options:
    """Raises `CannotStart` for an option that cannot be honoured and is not safe to drop."""
    given = {name: values[-1] for name, values in url.normalized_query.items()}
    sources = {
        "the environment's PG variables": _from_environment(),
        "the service file": _from_service(given.pop("service", None)),
        "DATABASE_URL": given,
    }
    options, where = {}, {}
    for source, values in sources.items():
        for name, value in _in_todays_names(values).items():
            options[name], where[name] = value, f"{name} in {source}"
    notes = []
    for name, value in list(options.items()):
        if name in _ONLY and value.lower() not in _ONLY[name]:
            cure = _INSTEAD.get(name, "Remove it.")
            raise CannotStart(f"Sumhill's PostgreSQL driver cannot honour {where[name]}. {cure}")
        if name in _ONLY or name in _UNUSED:
            notes.append(f"{where[name]} has no effect on Sumhill.")
            del options[name]
        elif name in _IN_ADDRESS and (own := getattr(url, _IN_ADDRESS[name])):
            if name in given and str(own) != value:
                notes.append(f"{where[name]} has no effect: the one before the ? is used.")
            del options[name]
    notes += _check_tls(options, where)
    if url.host and "port" in options:  # asyncpg reads it only if the host is an option too
        options["host"] = f"[{url.host}]" if ":" in url.host else unquote(url.host)
        url = URL.create(url.drivername, url.username, url.password, database=url.database)
    return Options(url.set(query=options), notes)


def _from_environment() -> dict[str, str]:
    found = {name: os.environ.get(f"PG{name.replace('_', '').upper()}") for name in _GUARDS}
    return {name: value for name, value in found.items() if value}


def _from_service(service: str | None) -> dict[str, str]:
    """asyncpg would skip a missing service, and any option in it that it does not know."""
    if not service:
        return {}
    usual = "~/.pg_service.conf" if os.name == "posix" else "%APPDATA%/postgresql/.pg_service.conf"
    path = os.environ.get("PGSERVICEFILE") or os.path.expandvars(usual)
    services = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        services.read(Path(path).expanduser())
        return dict(services[service])
    except (configparser.Error, KeyError, ValueError, RuntimeError):
        raise CannotStart(
            f"The service in DATABASE_URL cannot be read from {path}. Check it and PGSERVICEFILE."
        ) from None


def _in_todays_names(options: dict[str, str]) -> dict[str, str]:
    """`ssl` is JDBC's and SQLAlchemy's name for sslmode, and `requiressl` is libpq's old one."""
    options = dict(options)
    modes = {"true": "require", "1": "require", "0": "prefer"}
    given = [options.pop(name) for name in ("sslmode", "ssl", "requiressl") if name in options]
    if asked := [modes.get(value.lower(), value) for value in given]:
        # The strictest wins. A misspelt one beats them all, so that asyncpg names it.
        options["sslmode"] = max(asked, key=lambda mode: (*_SSL_MODES, mode).index(mode))
    return options


def _check_tls(options: dict[str, str], where: dict[str, str]) -> list[str]:
    if options.get("sslrootcert") == "system":
        if options.setdefault("sslmode", "verify-full") != "verify-full":
            raise CannotStart(f"{where['sslrootcert']} is `system`: set sslmode=verify-full.")
        if not (roots := ssl.get_default_verify_paths().cafile):
            raise CannotStart(f"Set {where['sslrootcert']} to a file: this system names none.")
        options["sslrootcert"] = roots
    mode = options.get("sslmode", "prefer")
    idle = {
        "disable": ("sslrootcert", "sslcrl", "sslcert", "sslkey"),
        "allow": ("sslrootcert", "sslcrl"),
        "prefer": ("sslrootcert", "sslcrl"),
        "require": () if "sslrootcert" in options else ("sslcrl",),
    }.get(mode, ())
    notes = []
    for name in filter(options.__contains__, ("sslrootcert", "sslcrl", "sslcert", "sslkey")):
        if name in idle:
            notes.append(f"{where[name]} has no effect with sslmode={mode}. Use verify-full.")
        elif not os.access(options[name], os.R_OK):
            raise CannotStart(f"Cannot read the file named by {where[name]}. Give its full path.")
    return notes
