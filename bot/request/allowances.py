"""How much costly work anyone may ask for, so that nobody can slow the others' games."""

import asyncio
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Final, Literal, TypeVar

from bot.core.refusal import Refusal
from bot.rate_limits import Ration
from bot.request.sent import Sent

T = TypeVar("T")
Scope = Literal["account", "chat", "platform"]

# One thread each, so that a move never queues behind this work, nor a page behind a file.
_SMALL_WORK: Final = ThreadPoolExecutor(1, "small")
_LARGE_WORK: Final = ThreadPoolExecutor(1, "large")


@dataclass(frozen=True)
class Allowance:
    """Accounts may be free to make, and so may chats, so each can have a ration around it."""

    rations: Mapping[Scope, Ration]
    worker: ThreadPoolExecutor

    def spend(self, sent: Sent) -> None:
        """Or raise a Refusal, which costs none of them anything."""
        platform = sent.address.platform
        keys: dict[Scope, Hashable] = {
            "account": sent.account,
            "chat": (platform, sent.address.community),
            "platform": (platform, sent.key.command),  # a flood of rosters holds up no report
        }
        for scope, ration in self.rations.items():
            if not ration.has_room(keys[scope], sent.now):
                raise Refusal("allowance", "own" if scope == "account" else "shared")
        for scope, ration in self.rations.items():
            ration.admit(keys[scope], sent.now)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Off the event loop, for a request that has spent."""
        return await asyncio.wrap_future(self.worker.submit(work, *arguments))


def _small() -> Allowance:
    """Each costs about what a move does, so no stranger's use of them is held against a chat."""
    return Allowance({"account": Ration(25, every=1), "chat": Ration(200, every=0.05)}, _SMALL_WORK)


def _large() -> Allowance:
    account, chat, platform = Ration(10, every=10), Ration(15, every=5), Ration(30, every=2)
    return Allowance({"account": account, "chat": chat, "platform": platform}, _LARGE_WORK)


@dataclass(frozen=True)
class Allowances:
    small: Allowance = field(default_factory=_small)  # a picture, or a search for links
    large: Allowance = field(default_factory=_large)  # a file, or a whole chat's records
