"""/roster: a teacher's or parent's say over everyone's levels."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from bot.commands import lists
from bot.commands.choosing import Chosen, read_choices
from bot.commands.command import command, teacher
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.seating import applying_now
from bot.core.table.state import Seat
from bot.messages.structure import File, Line, Message
from bot.ports import Option, Takes
from bot.request import Request
from bot.request.at_table import NOBODY
from bot.roster import exchange, pending, pupils
from bot.roster.list_pages import PASTE, paste_box
from bot.roster.pages import EVERYONE, LOCK, UNLOCK, Pages
from bot.roster.pupils import LESSON, SETTINGS, Edit, Pupil, Roster
from bot.service.loaded_table import LoadedTable

_PAGE: Final = re.compile(r"(?:page (\d{1,4}))?")
_LOCKING: Final = re.compile(rf"\b({LOCK}|{UNLOCK})(?:ed)?\b")
_DIALS: Final = tuple({setting.dial.name: setting.dial for setting in SETTINGS.values()}.values())

_LEVELS: Final = [dial.name for dial in _DIALS if LESSON in dial.values]
_LESSONS: Final = re.compile(
    rf"\b({'|'.join(_LEVELS)})? ?\b(?:the )?{LESSON}(?:['’]?s)?(?: level)?\b"
)


@command("roster", Option("change"), Option("file", takes=Takes.FILE), who=teacher, asks=PASTE)
async def roster(request: Request) -> None:
    sent, text = lists.sent(request), " ".join(request.text[:300].casefold().split())
    exporting, allowances = text in ("csv", "export"), request.memory.allowances
    (allowances.large if sent is not None or exporting else allowances.small).spend(request)
    people = await _load(request)
    if sent is not None:
        await lists.read(request, people, sent)
    elif text == PASTE:
        request.replies.ask(paste_box(request.words, request.sender.id))
    elif decision := lists.DECISION.fullmatch(text):
        await lists.decide(request, people, decision, _apply)
    elif _is_names(people, text):
        allowances.large.spend(request)
        await lists.read(request, people, lists.as_file(request.text))
    elif not people:
        empty = Message(request.at.explain(Refusal("roster", "empty")))
        _show(request, lists.with_way_in(request, empty))
    elif paging := _PAGE.fullmatch(text):
        page = Pages(request.words, people).people(int(paging[1] or 1))
        _show(request, lists.with_way_in(request, page))
    elif exporting:
        file = File(
            "roster.csv", await allowances.large.run(exchange.export, people, request.words)
        )
        request.replies.confide(Message(request.words.lines("roster-exported"), file=file))
    else:
        await _about_someone(request, people, text)


def _is_names(people: Roster, text: str) -> bool:
    """`Pia, Omar, Ida`, but not `Ann times 6, bonus 5`."""
    *_, last = text.split(",")
    if (
        last == text
        or _LOCKING.search(text)
        or text in (p.person.name.casefold() for p in people.values())
    ):
        return False
    chosen = read_choices(last, _DIALS)
    return bool(chosen.refusal) and not chosen.page and ("@" in last or not re.search(r"\d", last))


async def _about_someone(request: Request, people: Roster, text: str) -> None:
    first, _, rest = text.partition(" ")
    if _LOCKING.fullmatch(first):  # `lock Ann` is `Ann lock`
        text = f"{rest} {first}"
        first, _, rest = text.partition(" ")
    if first in (EVERYONE, "all", "@everyone"):
        await _set(request, people, None, rest)
        return
    (named, rest), pages = _named(people, text), Pages(request.words, people)
    if len(named) == 1:
        await _set(request, people, named[0], rest)
    elif named:
        _show(request, pages.which(named, rest))
    else:
        listed = pages.people()
        lines = (*request.at.explain(Refusal("roster", "who")), *listed.lines)
        _show(request, Message(lines, listed.buttons))


def _named(people: Roster, text: str) -> tuple[list[Pupil], str]:
    """Those whom the text starts by naming, and the rest of it. The longest name wins."""

    def names(pupil: Pupil) -> tuple[str, ...]:
        name, user = pupil.person.name.casefold(), pupil.person.user
        return name, f"@{name}", name.partition(" ")[0], f"<@{user}>", f"<@!{user}>"

    first, _, rest = text.partition(" ")
    if tagged := [pupil for pupil in people.values() if pupil.tag.casefold() == first]:
        return tagged, rest
    starts = {text[: end.start()] for end in re.finditer(r"(?!\w)", text)}
    fits = {id: max(map(len, starts & {*names(pupil)}), default=0) for id, pupil in people.items()}
    longest = max(fits.values())
    return [people[id] for id in fits if 0 < fits[id] == longest], text[longest:].strip()


async def _set(request: Request, people: Roster, pupil: Pupil | None, text: str) -> None:
    """With no pupil it is for everyone, and that is previewed first."""
    locking = _LOCKING.search(text)
    chosen = read_choices(_LESSONS.sub(_in_each_game, _LOCKING.sub(" ", text)), _DIALS)
    lock = locking[1] == LOCK if locking else None
    edits = _edits(chosen, lock, [pupil] if pupil else list(people.values()))
    news = request.at.explain(chosen.refusal) if chosen.refusal else ()
    if edits and pupil is None:
        request.memory.allowances.large.spend(request)
        held = pending.Pending((await request.asker.person()).id, tuple(edits))
        await lists.offer(request, people, held)
        return
    if edits and pupil:
        news = request.words.lines("roster-saved") + await _apply(request, people, edits)
        people = await _load(request)
        pupil = people.get(pupil.person.id, pupil)
    pages = Pages(request.words, people)
    turned = [s for s in SETTINGS.values() if s.dial is chosen.page and _in_game(chosen, s.game)]
    if len(turned) == 1 and not edits:
        _show(request, pages.setting(pupil, turned[0], chosen.group, news))
    else:
        _show(request, pages.levels(pupil, news))


def _in_each_game(said: re.Match[str]) -> str:
    """`the lesson's level` is for every game's level, unless one is named before it."""
    return "".join(f" {name} {LESSON}" for name in ([said[1]] if said[1] else _LEVELS))


def _edits(chosen: Chosen, lock: bool | None, those: Sequence[Pupil]) -> list[Edit]:
    """A lock is for the dials that are named, or else for all of them."""
    if chosen.refusal or chosen.group:
        return []
    named = set(chosen.choices)
    if lock is not None:
        named |= {chosen.page.name} if chosen.page else set()
        named = named or {dial.name for dial in _DIALS}
    return [
        Edit(pupil.person.id, name, chosen.choices.get(setting.dial.name), lock)
        for pupil in those
        for name, setting in SETTINGS.items()
        if setting.dial.name in named and _in_game(chosen, setting.game)
    ]


def _in_game(chosen: Chosen, game: str) -> bool:
    return chosen.game in (None, game)


async def _apply(request: Request, people: Roster, edits: Sequence[Edit]) -> tuple[Line, ...]:
    """Store them, pass them on to the seats that people have now, and say if any must wait."""
    values, waits = await pupils.save(request.store, people, edits), False
    for loaded, seat in await _seats(request):
        choices = values.get((seat.person or NOBODY, loaded.table.game), {})
        now = {dial.name: dial.chosen(seat.choices) for dial in _DIALS}
        new = {name: choices[name] for name in now if choices.get(name, now[name]) != now[name]}
        waits |= applying_now(loaded.table, _DIALS, new) != new
        if new:
            with suppress(Refusal):  # they have just left, or the game has ended
                action = actions.SetLevel(NOBODY, seat.id, new, admin=True)
                await request.tables.act(loaded.id, action, request.now)
    return request.words.lines("roster-next-game") if waits else ()


async def _seats(request: Request) -> list[tuple[LoadedTable, Seat]]:
    """People's own seats, at every open table in this community."""
    services, address = request.services, request.address
    ids = {id for id, _ in services.directory.tables_in(address.platform, address.community)}
    tables = [await services.tables.get(id) for id in sorted(ids)]
    return [(loaded, seat) for loaded in tables for seat in loaded.table.humans if not seat.guest]


async def _load(request: Request) -> Roster:
    seats = await _seats(request)
    playing = {
        (seat.person or NOBODY, loaded.table.game): seat.own_choices for loaded, seat in seats
    }
    return await pupils.load(request.store, await request.asker.community(), playing)


def _show(request: Request, message: Message) -> None:
    request.replies.show(message, replacing=request.turns_page)
