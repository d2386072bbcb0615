"""A PostgreSQL server: connecting to it, and saying what is wrong with it."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import asyncpg
from sqlalchemy import URL, event
from sqlalchemy.exc import DBAPIError, InvalidatePoolError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.ports import CannotStart, StoreDown
from storage.database import Unusable
from storage.postgres_options import read_options

PATIENCE = 3.0  # seconds, for anything at all
HEARTBEAT = 1.0

# The server ends a session that is silent for this long, and so frees a lost machine's locks.
# By then it has stopped serving: it knows within HEARTBEAT + PATIENCE, and winds down in five.
SILENCE = "15s"
SETTINGS = {
    "application_name": "sumhill",
    "lock_timeout": "1s",
    "statement_timeout": f"{PATIENCE}s",
    "idle_in_transaction_session_timeout": SILENCE,
}

OWN_IT = "Make that user the database's owner."

# By the start of the SQLSTATE. The rest, such as a broken constraint, are not outages.
PASSING = ("08", "25006", "25P03", "40", "53", "55", "57", "58", "XX")
LASTING = {
    "28": "Check the user and the password in DATABASE_URL.",
    "3D": "Make it with createdb, or correct its name in DATABASE_URL.",
    "3F": OWN_IT,
    "42501": OWN_IT,
    "42704": "Check the options in DATABASE_URL. Sumhill needs PostgreSQL 14 or later.",
}


@contextmanager
def outages() -> Iterator[None]:
    """Turn the server's and the network's troubles into `StoreDown`, and let our bugs through."""
    try:
        yield
    except TimeoutError:
        raise StoreDown("PostgreSQL is not answering") from None
    except OSError as error:
        why = str(error) or type(error).__name__
        raise StoreDown(f"PostgreSQL cannot be reached: {why}") from None
    except (asyncpg.InterfaceError, asyncpg.InternalClientError):
        raise StoreDown("the connection to PostgreSQL was lost") from None
    except (DBAPIError, asyncpg.PostgresError) as error:
        original = getattr(error, "orig", error)
        state = getattr(original, "sqlstate", None) or ""
        # Later lines may quote a row.
        said = f"PostgreSQL says: {original.__cause__ or original}".splitlines()[0]
        if state.startswith(PASSING) or getattr(error, "connection_invalidated", False):
            raise StoreDown(said) from None
        for start, cure in LASTING.items():
            if state.startswith(start):
                raise Unusable(f"{said}. {cure}") from None
        raise


@contextmanager
def at_start() -> Iterator[None]:
    try:
        yield
    except Unusable as error:
        raise CannotStart(str(error)) from None


@contextmanager
def _refusals() -> Iterator[None]:
    """Say which of the URL's options stands in the way of connecting."""
    check, tls = "Check the options in DATABASE_URL.", "sslmode, sslrootcert, sslcert and sslkey"
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        why = f"PostgreSQL's certificate is not trusted ({error.verify_message.rstrip('.')})"
        raise Unusable(f"{why}. Check the host and sslrootcert in DATABASE_URL.") from None
    except ssl.SSLError as error:
        raise StoreDown(f"TLS failed, with {error.reason or 'a file'}: see {tls}") from None
    except asyncpg.TargetServerAttributeNotMatched:
        raise StoreDown("no PostgreSQL server meets target_session_attrs") from None
    except asyncpg.ClientConfigurationError as error:
        raise Unusable(f"{str(error).splitlines()[0]}. {check}") from None
    except (ValueError, OverflowError):
        raise Unusable("Check the port and the options in DATABASE_URL.") from None
    except (
        asyncpg.DataError,
        asyncpg.PostgresSyntaxError,
        asyncpg.CantChangeRuntimeParamError,
    ) as error:
        raise Unusable(f"PostgreSQL says: {error.message}. {check}") from None


class _Connection(asyncpg.Connection):  # type: ignore[misc]
    async def close(self, *, timeout: float | None = None) -> None:  # noqa: ASYNC109
        """Without waiting for the server to agree, which a silent one never would."""
        self.terminate()


def _discard(connecting: asyncio.Task[asyncpg.Connection]) -> None:
    if not connecting.cancelled() and connecting.exception() is None:
        connecting.result().terminate()


def _check_out(connection: Any, record: Any, _proxy: object) -> None:
    """SQLAlchemy's own ping has no time limit, and if it is cancelled it waits to roll back."""
    if record.info.get("used"):
        connection.run_async(_ping)
    record.info["used"] = True


async def _ping(connection: asyncpg.Connection) -> None:
    try:
        with outages():
            async with asyncio.timeout(PATIENCE / 3):  # which leaves time to connect again
                await connection.execute("SELECT 1")
    except StoreDown:
        raise InvalidatePoolError from None


class Server:
    def __init__(self, url: URL) -> None:
        url = read_options(url).url
        self._address = url.render_as_string(hide_password=False)
        self._name = url.query.get("application_name", SETTINGS["application_name"])

    @asynccontextmanager
    async def promptly(self) -> AsyncIterator[None]:
        with outages():
            async with asyncio.timeout(PATIENCE):
                yield

    async def connect(self, **settings: str) -> asyncpg.Connection:
        settings = SETTINGS | {"application_name": str(self._name)} | settings
        connecting = asyncio.create_task(
            asyncpg.connect(self._address, server_settings=settings, connection_class=_Connection)
        )
        try:
            with _refusals():
                # asyncpg logs an error if it is cancelled part of the way.
                return await asyncio.shield(connecting)
        except asyncio.CancelledError:
            connecting.add_done_callback(_discard)
            raise

    def engine(self) -> AsyncEngine:
        """Its pool replaces connections that have died, even in silence."""
        engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self.connect,
            pool_size=5,
            max_overflow=5,
            hide_parameters=True,
        )
        event.listen(engine.sync_engine, "checkout", _check_out)
        return engine

    async def session(self) -> asyncpg.Connection:
        """A connection that is kept for its locks or its notifications. It needs `heartbeat`."""
        async with self.promptly():
            return await self.connect(idle_session_timeout=SILENCE)

    async def heartbeat(self, session: asyncpg.Connection) -> None:
        """Pause, and then raise `StoreDown` if the session is lost. Sooner, if that is plain."""
        ended = asyncio.Event()

        def on_end(_: object) -> None:
            ended.set()

        session.add_termination_listener(on_end)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), HEARTBEAT)
        finally:
            session.remove_termination_listener(on_end)
        async with self.promptly():
            await session.execute("SELECT 1")
