"""How much costly work anyone may ask for, so that nobody can slow the others' games."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from bot.core.refusal import Refusal
from bot.rate_limits import Ration
from bot.request.sent import Sent


@dataclass(frozen=True)
class Allowance:
    """Accounts may be free to make, and so may chats, so each has a ration around it."""

    account: Ration
    chat: Ration
    platform: Ration

    def spend(self, sent: Sent) -> None:
        """Or raise a Refusal, which costs none of them anything."""
        address = sent.address
        rations: tuple[tuple[Ration, Hashable], ...] = (
            (self.account, sent.account),
            (self.chat, (address.platform, address.community)),
            (self.platform, address.platform),
        )
        for ration, key in rations:
            if not ration.has_room(key, sent.now):
                raise Refusal("allowance", "own" if ration is self.account else "shared")
        for ration, key in rations:
            ration.admit(key, sent.now)


def _small() -> Allowance:
    return Allowance(Ration(20, every=2), Ration(120, every=0.1), Ration(300, every=0.05))


def _large() -> Allowance:
    return Allowance(Ration(10, every=10), Ration(15, every=5), Ration(30, every=1))


@dataclass(frozen=True)
class Allowances:
    small: Allowance = field(default_factory=_small)  # a picture, or a search for links
    large: Allowance = field(default_factory=_large)  # a file, or a whole chat's records
