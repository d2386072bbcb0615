"""Every game's words, by its name."""

from collections.abc import Mapping
from typing import Any, Final

from bot.games.colonyz.wording import ColonyzTeller
from bot.games.plyt.wording import PlytTeller
from bot.games.scene import Teller

TELLERS: Final[Mapping[str, Teller[Any]]] = {"plyt": PlytTeller(), "colonyz": ColonyzTeller()}
