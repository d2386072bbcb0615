"""What is said after a game, in the winner's message."""

from typing import Any

from bot.messages.scene import Scene
from bot.messages.structure import Message
from bot.store import Place, Store


async def with_afterword(
    message: Message, store: Store, scene: Scene[Any], place: Place
) -> Message:
    return message
