"""Every kind of challenge, by name."""

from collections.abc import Mapping
from typing import Any, Final

from bot.challenges.challenge import ChallengeKind

_EVERY: Final[tuple[ChallengeKind[Any], ...]] = ()
KINDS: Final[Mapping[str, ChallengeKind[Any]]] = {kind.name: kind for kind in _EVERY}
