"""/class and /teachers."""

from collections.abc import Mapping
from typing import Final

from bot.commands.request import Handler

HANDLERS: Final[Mapping[str, Handler]] = {}
