"""/roster: a teacher's or parent's say over everyone's levels."""

from collections.abc import Mapping
from typing import Final

from bot.commands.request import Handler

HANDLERS: Final[Mapping[str, Handler]] = {}
