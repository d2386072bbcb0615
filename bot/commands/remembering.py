"""What people and chats last chose, kept for their next game."""

from bot.core.table import actions
from bot.core.table.dials import Choices
from bot.core.table.state import Seat
from bot.games.registry import level_dial
from bot.request import Request


def _scope(game: str, guest: int) -> str:
    return f"{game} guest {guest}" if guest else game


async def recall(request: Request, game: str, person: int | None, guest: int = 0) -> Choices:
    """With no person, the chat's settings."""
    return await request.store.choices(await request.asker.community(), person, _scope(game, guest))


async def remember(
    request: Request, game: str, choices: Choices, person: int | None, guest: int = 0
) -> Choices:
    """Add to what is remembered, and return it all."""
    before = await recall(request, game, person, guest)
    after = {**before, **choices}
    if after != before:
        community = await request.asker.community()
        await request.store.remember(community, person, _scope(game, guest), after)
    return after


async def remember_seat(request: Request, game: str, choices: Choices, seat: Seat) -> Choices:
    """A named guest's are her own, and an unnamed one's are kept under the account, by number."""
    guest = 0 if seat.child else seat.guest
    return await remember(request, game, choices, seat.child or seat.person, guest)


async def is_new(request: Request, game: str, person: int, choices: Choices) -> bool:
    level = level_dial(game).chosen(choices)
    return not await request.store.records.has_played(person, game, level)


async def joining(request: Request, game: str) -> actions.Join:
    """The sender, at the level that they last chose."""
    person, place = await request.asker.person(), await request.asker.place()
    choices = await recall(request, game, person.id)
    new = await is_new(request, game, person.id, choices)
    return actions.Join(person.id, place.id, choices, new=new)
