"""The part of /roster that takes a list: reading it, asking about it, and the preview's buttons."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Final

from bot.core.refusal import Refusal
from bot.messages.structure import Line, Message
from bot.ports import BROWSER, LARGEST_UPLOAD, Called, Pressed
from bot.request import Request
from bot.roster import exchange, pending, pupils, register
from bot.roster.list_pages import (
    LIKELY,
    NEW,
    PASTE,
    SKIP,
    SKIP_ALL,
    ListPages,
    paste_button,
    remarks,
)
from bot.roster.pages import Pages
from bot.roster.pending import Pending
from bot.roster.pupils import Edit, Roster

DECISION: Final = re.compile(
    r"(apply|known|cancel|preview|read|row) ([0-9a-f]+)(?: (\d{1,4}))?(?: (\w+))?"
)
_PASTED: Final = re.compile(rf"(?:{PASTE}|add)[ :]*\s(.+)", re.IGNORECASE | re.DOTALL)

Save = Callable[[Request, Roster, Sequence[Edit]], Awaitable[tuple[Line, ...]]]


def sent(request: Request) -> bytes | None:
    """A file; or text that is in the box, follows `paste` or `add`, or is in rows or columns."""
    content = request.incoming.content
    if isinstance(content, Called) and content.file:
        return content.file.content
    if isinstance(content, Pressed) and content.text.strip():
        return as_file(content.text)
    if pasted := _PASTED.fullmatch(request.text):
        return as_file(pasted[1])
    return as_file(request.text) if re.search("[\n\t]", request.text) else None


def as_file(text: str) -> bytes:
    return text.encode("utf-8-sig")  # marked, so that its encoding is never guessed


def with_way_in(request: Request, message: Message) -> Message:
    """Add how to send a list, except in the browser, which has its Pupils sheet."""
    if request.address.platform == BROWSER:
        return message
    *buttons, last = message.buttons or ((),)
    lines = (*message.lines, *request.words.lines("list-how"))
    return replace(message, lines=lines, buttons=(*buttons, (*last, paste_button(request.words))))


async def read(request: Request, people: Roster, content: bytes) -> None:
    """For a request that has spent a large allowance."""
    if len(content) > LARGEST_UPLOAD:
        raise Refusal("file", "too-big", most=LARGEST_UPLOAD // 1000)
    community = await request.asker.community()
    # Sending a list must not put its sender on the register. A parent who plays stays on it.
    is_new = await request.store.member(community, request.sender.id) is None
    sender = await request.asker.person(teaching=is_new)
    known = await register.load(request.store, community)
    teachers = [person.name for person in known.those(register.Status.TEACHER)]
    large, words = request.memory.allowances.large, request.words
    readings = await large.run(exchange.read, content, people, words, teachers)
    held = pending.of_list(sender.id, readings)
    await offer(request, people, held, remarks(words, people, readings[0]))


async def offer(
    request: Request, people: Roster, held: Pending, notes: tuple[Line, ...] = (), code: str = ""
) -> None:
    """Its next question, or its preview. It gets a new code unless it is given one."""
    store, place = request.store, await request.asker.place()
    if ListPages(request.words, people, held, code).is_empty:
        if code:
            await pending.drop(store, place, held)
        _end(request, people, notes + request.words.lines("roster-no-changes"))
    else:
        code = await pending.hold(store, place, held, request.now, code)
        _show(request, ListPages(request.words, people, held, code).next(notes=notes))


async def decide(request: Request, people: Roster, decision: re.Match[str], save: Save) -> None:
    verb, code, number = decision[1], decision[2], int(decision[3] or 0)
    store, place, words = request.store, await request.asker.place(), request.words
    held = await pending.find(store, place, code, (await request.asker.person()).id, request.now)
    held = held.checked(people)
    if verb == "cancel":
        await pending.drop(store, place, held)
        _end(request, people, words.lines("roster-cancelled"))
    elif verb == "read" and number < len(held.ways):
        await offer(request, people, held.read_as(number).checked(people))
    elif verb == "row" or held.questions:
        held = _answered(held, people, number, decision[4] or "")
        await offer(request, people, held, code=code)
    elif verb in ("apply", "known"):
        lines = await _apply(request, people, held, save, adding=verb == "apply")
        await pending.drop(store, place, held)
        _end(request, people, lines)
    else:
        _show(request, ListPages(words, people, held, code).next(number))


def _answered(held: Pending, people: Roster, at: int, answer: str) -> Pending:
    """A second tap finds its question answered, and changes nothing."""
    if at not in held.questions:
        return held
    if answer == NEW:
        return held.as_new(at)
    if answer in (SKIP, SKIP_ALL):
        return held.without(*(held.questions if answer == SKIP_ALL else [at]))
    if answer == LIKELY and at == min(held.likely, default=None):
        for each, row in held.likely.items():
            held = held.meaning(each, people[row.candidates[0]])
    for id in held.open_rows[at].candidates:
        if people[id].tag.casefold() == answer:
            return held.meaning(at, people[id])
    return held


async def _apply(
    request: Request, people: Roster, held: Pending, save: Save, *, adding: bool
) -> tuple[Line, ...]:
    words, edits, lines = request.words, [*held.edits], tuple[Line, ...]()
    changed = {edit.person for edit in edits if people[edit.person].is_changed_by(edit)}
    if changed or not held.newcomers:
        lines += words.lines("roster-applied", count=len(changed))
    if adding and held.newcomers:
        community = await request.asker.community()
        added = await register.add(request.store, community, [row.name for row in held.newcomers])
        people = {**await pupils.load(request.store, community, {}), **people}
        for person, row in zip(added, held.newcomers, strict=True):
            edits += exchange.edits_for(people[person.id], row.levels)
        request.lessons.redraw(community)  # a lobby says who is absent
        lines += words.lines("list-added", count=len(added))
    return (lines or words.lines("roster-no-changes")) + await save(request, people, edits)


def _end(request: Request, people: Roster, lines: tuple[Line, ...]) -> None:
    _show(request, Pages(request.words, people).ending(lines))


def _show(request: Request, message: Message) -> None:
    request.replies.show(message, replacing=request.turns_page)
