"""Every game's words, by its name."""

from collections.abc import Mapping
from typing import Any, Final

from bot.messages.colonyz import ColonyzTeller
from bot.messages.plyt import PlytTeller
from bot.messages.scene import Teller

TELLERS: Final[Mapping[str, Teller[Any]]] = {"plyt": PlytTeller(), "colonyz": ColonyzTeller()}
