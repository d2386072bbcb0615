"""What people and chats last chose, kept for their next game."""

from bot.commands.request import Request
from bot.core.table.dials import Choices


def _scope(game: str, guest: int) -> str:
    return f"{game} guest {guest}" if guest else game


async def recall(request: Request, game: str, person: int | None, guest: int = 0) -> Choices:
    """With no person, the chat's settings."""
    community = (await request.place()).community
    return await request.house.store.choices(community, person, _scope(game, guest))


async def remember(
    request: Request, game: str, choices: Choices, person: int | None, guest: int = 0
) -> Choices:
    """Add to what is remembered, and return it all."""
    before = await recall(request, game, person, guest)
    after = {**before, **choices}
    if after != before:
        community = (await request.place()).community
        await request.house.store.remember(community, person, _scope(game, guest), after)
    return after
