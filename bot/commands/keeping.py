"""Whether a named guest's progress is kept: her adult's choice, where the platform allows one."""

from typing import Final

from bot.commands.naming import reference
from bot.messages.button_data import Key
from bot.messages.layout import button
from bot.messages.structure import Button, Line, Message, Row
from bot.ports import AgeLimited, Person
from bot.request import Request

KEEP: Final = "keep"  # after her name in /stats
PROGRESS: Final = "progress"  # and in /forget


def age_limit(request: Request) -> int | None:
    outlet = request.services.outlets.get(request.address.platform)
    return outlet.youngest if isinstance(outlet, AgeLimited) else None


def offer_to_keep(request: Request, child: Person) -> tuple[tuple[Line, ...], Row]:
    """An offer to keep her progress, or why there is none. Nothing if it is kept already."""
    words = request.words
    if child.recorded:
        return (), ()
    if age := age_limit(request):
        return words.lines("guest-never-kept", age=age), ()
    keep = button(words.text("button-guest-keep"), Key("stats", f"{reference(child)} {KEEP}"))
    return words.lines("guest-not-kept", name=child.name), (keep,)


def show_offer(request: Request, child: Person) -> None:
    lines, row = offer_to_keep(request, child)
    request.replies.show(Message(lines, (row,) if row else ()))


async def keep(request: Request, child: Person) -> None:
    # A platform that has just been let go of can no longer say what it allows.
    if age_limit(request) or request.address.platform not in request.services.outlets:
        show_offer(request, child)
        return
    await request.store.set_recorded(child.id, True)
    lines = request.words.lines("guest-kept", name=child.name)
    message = Message(lines, ((stop_button(request, child),),))
    request.replies.show(message, replacing=request.turns_page)


def stop_button(request: Request, child: Person) -> Button:
    key = Key("forget", f"{reference(child)} {PROGRESS}")
    return button(request.words.text("button-guest-stop"), key)
