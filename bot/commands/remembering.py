"""What people and chats last chose, kept for their next game."""

from bot.core.table.dials import Choices
from bot.request import Request


def _scope(game: str, guest: int) -> str:
    return f"{game} guest {guest}" if guest else game


async def recall(request: Request, game: str, person: int | None, guest: int = 0) -> Choices:
    """With no person, the chat's settings."""
    community = await request.asker.community()
    return await request.services.store.choices(community, person, _scope(game, guest))


async def remember(
    request: Request, game: str, choices: Choices, person: int | None, guest: int = 0
) -> Choices:
    """Add to what is remembered, and return it all."""
    before = await recall(request, game, person, guest)
    after = {**before, **choices}
    if after != before:
        community = await request.asker.community()
        await request.services.store.remember(community, person, _scope(game, guest), after)
    return after
