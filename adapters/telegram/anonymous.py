"""Moves that were typed under a group's or a channel's name.

Telegram hides who typed one, but not who presses a button. So the bot replies with a button, and
the move is played for whoever presses it. The reply quotes the move, so nothing need be kept.
"""

from typing import Final

from cachetools import LRUCache

from adapters.telegram.places import Topic
from bot.commands.catalogue import MOVES
from bot.messages.structure import Button, Message, Style
from bot.messages.words import Words
from bot.ports import Called, Inlet, Pressed, Said

CLAIM: Final = "telegram-claim"  # the button's data

_MOVES: Final = {*MOVES, "hint", "giveup"}
_MOST_PLACES: Final = 10_000


def may_be_move(content: Said | Called | Pressed) -> bool:
    if isinstance(content, Called):
        return content.name in _MOVES
    return isinstance(content, Said) and (content.to_bot or any(map(str.isdigit, content.text)))


def offer(words: Words) -> Message:
    button = Button(words.text("telegram-claim-button"), CLAIM, "", style=Style.PRIMARY)
    return Message(words.lines("telegram-claim"), ((button,),))


class Claims:
    """Where a question is open, and where its answer may have come without a name."""

    def __init__(self, inlet: Inlet) -> None:
        self._inlet = inlet
        self._asking = LRUCache[Topic, bool](_MOST_PLACES)
        self._offered = LRUCache[Topic, bool](_MOST_PLACES)

    def announced(self, place: Topic, message: Message) -> None:
        self._asking[place] = bool(message.box or message.seconds)
        self._offered.pop(place, None)

    def is_asking(self, place: Topic) -> bool:
        """If nothing has been announced since a restart, it may be."""
        return self._asking.get(place, True) and self._inlet.table_at(place.address) is not None

    def hold_back(self, place: Topic, content: Said | Called | Pressed) -> bool:
        """Whether to offer the button for this."""
        if may_be_move(content) and self.is_asking(place):
            self._offered[place] = True
            return True
        return False

    def were_offered(self, place: Topic) -> bool:
        """Since the last announcement there."""
        return place in self._offered
