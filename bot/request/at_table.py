"""The table that is open where a request was sent, and its sender's part in it."""

from dataclasses import dataclass
from typing import Any, Final

from bot.core.refusal import Refusal
from bot.core.table.state import Stage, Table
from bot.games.announcement import box_to_open
from bot.games.scene import Scene
from bot.messages.structure import Box, Line
from bot.messages.words import Argument
from bot.request.sent import Sent
from bot.service.loaded_table import LoadedTable

NOBODY: Final = 0  # stands for a person who has no seat, so that onlookers are never stored


@dataclass
class AtTable:
    """It changes nothing. Whatever needs a table raises a Refusal if none is open."""

    _sent: Sent
    loaded: LoadedTable | None = None  # as this request last saw it

    @property
    def open(self) -> LoadedTable:
        if self.loaded is None:
            raise Refusal("no-table")
        return self.loaded

    @property
    def state(self) -> Table[Any]:
        return self.open.table

    @property
    def place(self) -> int | None:
        """This place, as its table knows it."""
        return self.open.place_at(self._sent.address)

    @property
    def scene(self) -> Scene[Any]:
        return self.open.scene(self._sent.words, self._sent.now, self.place, pings=False)

    @property
    def seated(self) -> int:
        """The sender's person at this table, or NOBODY."""
        return self.open.person_at(self.place, self._sent.sender.id) or NOBODY

    @property
    def has_seat(self) -> bool:
        return self.loaded is not None and bool(self.state.seats_of(self.seated))

    @property
    def is_asked(self) -> bool:
        """Whether the table is waiting for the sender."""
        known = self.loaded is not None and self._sent.incoming.sender is not None
        return known and bool(self.state.asked_of(self.seated))

    def box_to_open(self) -> Box | None:
        playing = self.is_asked and self.state.stage is Stage.PLAYING
        return box_to_open(self.scene) if playing else None

    def explain(self, refusal: Refusal) -> tuple[Line, ...]:
        known: dict[str, Argument] = {"host": self._sent.words.line("the-host")}
        if self.loaded:
            scene = self.scene
            known |= {"host": scene.host, "game": scene.game_name}
            if scene.table.turn is not None:
                known["player"] = scene.who(scene.table.current)
        lines = self._sent.words.refusal(refusal, **known)
        seat = refusal.facts.get("for_seat")  # which of the sender's seats it is about
        return self.scene.said_to(seat, lines) if isinstance(seat, int) else lines
