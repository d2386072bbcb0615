"""A pupil's way on to the register: being let in, and /claim."""

import re
from typing import Final

from bot.browser.access import is_class
from bot.commands.command import anyone, command
from bot.core.refusal import Refusal
from bot.lessons.stored_lesson import StoredLesson
from bot.messages.structure import Line, Message
from bot.ports import BROWSER, Option, Person
from bot.ports.store import Gone
from bot.request import Request
from bot.roster import claims, register
from bot.roster.register import SAYS, STATUS, Register, Status
from bot.roster.register_pages import names_to_claim

WAITS_FOR: Final = "waits-for"  # the tag of the lesson in which to seat them once they are let in
_NOT_LISTED: Final = "not-listed"  # they have said so, and are not asked again
_PAGE: Final = re.compile(r"page (\d{1,4})")


async def admitted(request: Request, lesson: StoredLesson | None) -> Person | None:
    """The sender, unless they have to wait for a teacher. They are then put in the queue."""
    store, community = request.store, await request.asker.community()
    if is_class(request.address):
        return await request.asker.person()  # the browser has let them in at its door
    role = await request.asker.has_pupils_role()
    known, listed = await store.member(community, request.sender.id), await _load(request)
    noted = listed.notes(known).get(STATUS) if known else None
    belongs = not listed.closed or (known is not None and listed.status(known) is Status.PUPIL)
    belongs = noted == Status.PUPIL or (belongs and role is not False)
    # Asking who is an admin may take a request, and a whole class comes at once.
    if (not belongs or noted not in (None, Status.PUPIL)) and await request.asker.is_teacher():
        return await request.asker.person()
    if noted == Status.TURNED_AWAY:
        raise Refusal("register", "turned-away")
    if belongs:
        person = await request.asker.person()
        if noted in (Status.WAITING, Status.OUTSIDE):
            await register.note(store, community, person.id, {STATUS: Status.PUPIL, SAYS: ""})
        return person
    if noted != Status.WAITING:
        listed.need_room_to_wait()
    at = {WAITS_FOR: lesson.lesson.tag} if lesson else {}
    person = await request.asker.person()
    await register.note(store, community, person.id, {STATUS: Status.WAITING, **at})
    request.lessons.redraw(community)
    return None


async def welcome(request: Request, said: tuple[Line, ...]) -> None:
    """Answer a Join, and ask who they are if the teacher has listed names that nobody has."""
    listed = await _load(request)
    me = next((each for each in listed.people if each.user == request.sender.id), None)
    if me and _can_claim(request, listed, me) and not {SAYS, _NOT_LISTED} & {*listed.notes(me)}:
        request.replies.show(names_to_claim(request.words, said, listed.unclaimed, 1))
    elif said:
        request.replies.waiting.append(lambda: request.responder.notice(Message(said)))


@command("claim", Option("name"), who=anyone)
async def claim(request: Request) -> None:
    request.memory.allowances.small.spend(request)
    listed, words = await _load(request), request.words
    me = next((each for each in listed.people if each.user == request.sender.id), None)
    if me and me.account_name is not None:
        raise Refusal("claim", "named", name=me.name)
    if me and claims.UNDONE in listed.notes(me):
        raise Refusal("claim", "undone")
    if await request.asker.is_teacher():
        raise Refusal("claim", "teacher")
    if request.address.platform == BROWSER or not listed.unclaimed:
        raise Refusal("claim", "no-names")
    text = " ".join(request.text[:100].casefold().split())
    wanted = [each for each in listed.unclaimed if text in (f"p{each.id}", each.name.casefold())]
    if text == "none":
        if me:
            notes = {_NOT_LISTED: "on", SAYS: ""}
            await register.note(request.store, await request.asker.community(), me.id, notes)
        message = Message(words.lines("claim-not-listed"))
    elif len(wanted) == 1:
        message = Message(await _take(request, wanted[0]))
    else:
        paging = _PAGE.fullmatch(text)
        heading = words.lines("claim-not-free") if text and not paging else ()
        message = names_to_claim(words, heading, listed.unclaimed, int(paging[1]) if paging else 1)
    request.replies.show(message, replacing=request.turns_page)


async def _take(request: Request, wanted: Person) -> tuple[Line, ...]:
    store, community = request.store, await request.asker.community()
    person = await admitted(request, request.lessons.around(request.address))
    if person is None:
        waiter = await request.asker.person()
        await register.note(store, community, waiter.id, {SAYS: str(wanted.id)})
        return request.words.lines("claim-waiting", name=wanted.name)
    try:
        await claims.match(store.names, await _load(request), person, wanted, by_teacher=False)
    except Gone:  # someone in another channel was first
        return request.words.lines("claim-not-free")
    await request.tables.evict_people([person.id])
    request.lessons.redraw(community)
    return request.words.lines("claim-done", name=wanted.name)


def _can_claim(request: Request, listed: Register, me: Person) -> bool:
    free = request.address.platform != BROWSER and bool(listed.unclaimed)
    return free and not (me.teacher or me.account_name or claims.UNDONE in listed.notes(me))


async def _load(request: Request) -> Register:
    return await register.load(request.store, await request.asker.community())
