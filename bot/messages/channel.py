"""A span that points to a channel."""

from dataclasses import dataclass

from bot.messages.structure import Text


@dataclass(frozen=True)
class Channel(Text):
    """A place in this chat, which a platform that has channels shows by its name."""

    place: str  # as in `Address`
