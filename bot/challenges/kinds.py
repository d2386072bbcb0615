"""Every kind of challenge, by name."""

from collections.abc import Mapping
from typing import Any, Final

from bot.challenges.challenge import ChallengeKind
from bot.challenges.daily.day import DAY_KIND
from bot.challenges.daily.schedule import SCHEDULE_KIND
from bot.challenges.homework import HOMEWORK
from bot.challenges.sprint.kind import SPRINT

_EVERY: Final[tuple[ChallengeKind[Any], ...]] = (HOMEWORK, SPRINT, DAY_KIND, SCHEDULE_KIND)
KINDS: Final[Mapping[str, ChallengeKind[Any]]] = {kind.name: kind for kind in _EVERY}
