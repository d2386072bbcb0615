"""What the Discord adapter is told by whoever starts it."""

from dataclasses import dataclass, field
from typing import Final

PLATFORM: Final = "discord"


@dataclass(frozen=True)
class Config:
    token: str = field(repr=False)
    api_url: str | None = None  # up to and including /api/v10
    gateway_url: str | None = None
    shard_ids: tuple[int, ...] | None = None  # None: all of them
    shard_count: int | None = None  # None: as many as Discord advises
