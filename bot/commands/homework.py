"""/homework: a pupil's own, and a teacher's list with what can be done to each."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Final, NamedTuple

from bot.challenges import homework_wording as wording
from bot.challenges.assignment import Attempt
from bot.challenges.homework import Homework, attempt_by, attempts, cancelled, time_at
from bot.commands.command import command
from bot.commands.homework_reading import OWN
from bot.commands.homework_setting import NEW, homework_of, set_homework, today_in
from bot.commands.levels import DIFFICULTIES
from bot.commands.naming import children_of
from bot.commands.own_place import is_private
from bot.commands.period_reports import class_heading
from bot.core.refusal import Refusal
from bot.lessons.lesson import MOST_PUPILS
from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, joined, length, rows
from bot.messages.structure import MOST_TEXT, Button, Line, Message, Row, Style, Text
from bot.ports import BROWSER, Option, Person
from bot.request import Request
from bot.roster import register

_VERB: Final = re.compile(r"(who|csv|cancel|cancelled|stop)(?: (?:the )?repeat\w*)?(?: #(\d+))?")
_ENDED_SHOWN: Final = 3
_MOST_BUTTONS: Final = 9
_OPTIONS: Final = (
    *(Option("what"), *DIFFICULTIES, Option("levels", (OWN,))),
    Option("amount", numbers=range(1, 101), named=True),
    *(Option("due", named=True), Option("repeat", ("weekly",))),
)


class _Entry(NamedTuple):
    lines: tuple[Line, ...]
    button: Button | None


async def _teacher_for_more_than_a_look(request: Request) -> None:
    if request.text and not await request.asker.is_teacher():
        raise Refusal("homework", "not-teacher")


@command("homework", *_OPTIONS, who=_teacher_for_more_than_a_look)
async def homework(request: Request) -> None:
    request.memory.allowances.small.spend(request)
    if asked := _VERB.fullmatch(" ".join(request.text[:60].lower().split())):
        await _manage(request, asked[1], asked[2])
    elif request.text:
        await set_homework(request)
    else:
        await _show(request)


async def _show(request: Request) -> None:
    """A parent may be doing homework too. A private chat lists it from all their classes."""
    here, teaches = await request.asker.community(), await request.asker.is_teacher()
    if is_private(request) or not teaches:
        others = (
            await register.places_of(request.store, *request.account) if is_private(request) else ()
        )
        mine = [each for id in {here, *others} for each in await _open_in(request, id)]
        shown = await _show_mine(request, mine)
        if not (shown or teaches):
            request.replies.show(Message(request.words.lines("homework-none")))
        if not teaches or (shown and not await homework_of(request, here)):
            return
    elif not request.pressed:
        await _show_mine(request, await _open_in(request, here), only_playing=True)
    await _show_all(request)


async def _open_in(request: Request, community: int) -> list[Homework]:
    return [
        each
        for each in await homework_of(request, community)
        if each.is_open and not each.state.ending_by((await time_at(each)).date())
    ]


async def _show_mine(
    request: Request, open: Sequence[Homework], *, only_playing: bool = False
) -> bool:
    """The sender's, with their named guests'; and whether there was any."""
    words, store = request.words, request.store
    entries: list[_Entry] = []
    for each in sorted(open, key=_soonest):
        work, me = each.state, await store.member(each.hall.community, request.account[1])
        guests = await store.children(me.id) if me else ()
        mine = await attempt_by(each, me) if me else None
        theirs = [(guest.name, await attempt_by(each, guest)) for guest in guests]
        if only_playing and not (mine or guests):
            continue
        tag, start = f"{len(entries) + 1}. " if open[1:] else "", None
        about = [wording.progress(words, work, mine)] if mine or not guests else []
        about += (joined((name, wording.progress(words, work, it)), ": ") for name, it in theirs)
        if not all(it and it.finished for it in (mine, *(it for _, it in theirs))):
            label = words.text("homework-button.carry-on" if mine else "homework-button.start")
            start = button(f"{tag}{label}", each.start_key, Style.PRIMARY)
            about += [wording.standing(words, work, (await time_at(each)).date())]
        entries.append(_Entry(((Text(tag), *wording.title(words, work)), joined(about)), start))
    if entries:
        _show_list(request, words.lines("homework-mine"), entries)
    return bool(entries)


def _soonest(homework: Homework) -> tuple[date, int]:
    return homework.state.due, homework.id


async def _show_all(request: Request, news: tuple[Line, ...] = ()) -> None:
    words, today = request.words, await today_in(request)
    listed = await _listed(request, today)
    verbs = [verb for verb in _MANAGING if verb != "who" and _those(verb, listed, today)]
    others = [button(words.text(f"homework-button.{v}"), Key("homework", v)) for v in verbs]
    new = button(words.text("homework-button.new"), Key("homework", NEW), Style.PRIMARY)
    heading = words.lines("homework-pick.who" if listed else "homework-none.teacher")
    heading = (*news, *([GAP] if news else []), *await class_heading(request), *heading)
    _pick(request, "who", heading, listed, today, rows([new, *others], 2))


async def _listed(request: Request, today: date) -> list[Homework]:
    """The open ones, soonest due first, and then the last few that have ended."""
    every = await homework_of(request, await request.asker.community())
    open = [each for each in every if each.state.weekly or not each.state.ending_by(today)]
    ended = [each for each in every if each not in open][:_ENDED_SHOWN]
    return [*sorted(open, key=_soonest), *ended]


def _those(verb: str, listed: Sequence[Homework], today: date) -> list[Homework]:
    """The homework to which `verb` can be done."""
    if verb == "stop":
        return [each for each in listed if each.state.weekly]
    return [each for each in listed if verb != "cancel" or not each.state.ending_by(today)]


def _pick(
    request: Request,
    verb: str,
    heading: tuple[Line, ...],
    listed: Sequence[Homework],
    today: date,
    foot: tuple[Row, ...],
) -> None:
    words = request.words
    entries: list[_Entry] = []
    for number, each in enumerate(listed, 1):
        work, key = each.state, Key("homework", f"{verb} #{each.id}")
        about = joined((wording.standing(words, work, today), *wording.repeating(words, work)))
        pick = button(words.text(f"homework-number.{verb}", number=number), key)
        entries.append(_Entry(((Text(f"{number}. "), *wording.title(words, work)), about), pick))
    _show_list(request, heading, entries, foot)


def _show_list(
    request: Request,
    heading: tuple[Line, ...],
    entries: Sequence[_Entry],
    foot: tuple[Row, ...] = (),
) -> None:
    """In as many messages as it takes."""
    pages: list[tuple[tuple[Line, ...], list[Button]]] = [(heading, [])]
    for lines, pick in entries:
        if length((*pages[-1][0], GAP, *lines)) > MOST_TEXT or len(pages[-1][1]) == _MOST_BUTTONS:
            pages.append((heading[-1:], []))
        pages[-1] = (*pages[-1][0], GAP, *lines), [*pages[-1][1], *filter(None, [pick])]
    for number, (lines, buttons) in enumerate(pages):
        page = Message(lines, rows(buttons, 3) + (() if number else foot))
        request.replies.show(page, replacing=request.turns_page and not number)


async def _manage(request: Request, verb: str, id: str | None) -> None:
    words, today = request.words, await today_in(request)
    if id:
        every = await homework_of(request, await request.asker.community())
        meant = [each for each in every if each.id == int(id)]
    else:
        verb = verb if verb in _MANAGING else "cancel"
        meant = _those(verb, await _listed(request, today), today)
    if not meant:
        await _show_all(request, words.lines("homework-done.nothing"))
    elif meant[1:]:
        back = button(words.text("button-back"), Key("homework"))
        _pick(request, verb, words.lines(f"homework-pick.{verb}"), meant, today, ((back,),))
    else:
        await _MANAGING.get(verb, _cancel)(request, meant[0], today)


async def _results(
    request: Request, homework: Homework, *, as_file: bool = False
) -> tuple[list[Person], Mapping[int, Attempt]]:
    """The register without whoever asks; with their named guests, and any who have started."""
    store, user = request.store, request.account[1]
    listed = await register.load(store, homework.hall.community)
    if as_file or len(listed.pupils) > MOST_PUPILS:
        request.memory.allowances.large.spend(request)
    tried = await attempts(homework)
    guests = {each for each in (await store.people(tried.keys())).values() if each.adult}
    guests.update(await children_of(request))
    pupils = [*(each for each in listed.pupils if each.user != user), *guests]
    return sorted(pupils, key=lambda each: (each.name.casefold(), each.id)), tried


async def _show_results(request: Request, homework: Homework, today: date) -> None:
    words, work, (pupils, tried) = request.words, homework.state, await _results(request, homework)
    heading = (*await class_heading(request), *wording.heading(words, work, today))
    foot = () if request.address.platform == BROWSER else words.lines("homework-unseen")
    *pages, last = wording.results(words, work, pupils, tried, (heading, foot))
    verbs = [verb for verb in _MANAGING if verb != "who" and _those(verb, [homework], today)]
    buttons = [
        button(words.text(f"homework-button.{verb}"), Key("homework", f"{verb} #{homework.id}"))
        for verb in verbs
    ]
    back = button(words.text("button-back"), Key("homework"))
    for message in (*map(Message, pages), Message(last, rows([*buttons, back]))):
        request.replies.confide(message)


async def _send_file(request: Request, homework: Homework, today: date) -> None:
    words, work = request.words, homework.state
    file = wording.results_file(words, work, *await _results(request, homework, as_file=True))
    request.replies.confide(Message(wording.heading(words, work, today), file=file))


async def _ask_to_cancel(request: Request, homework: Homework, today: date) -> None:
    words, sure = request.words, Key("homework", f"cancelled #{homework.id}")
    buttons = (
        button(words.text("button-back"), Key("homework")),
        button(words.text("homework-button.cancelled"), sure, Style.DANGER),
    )
    lines = wording.heading(words, homework.state, today) + words.lines("homework-ask.cancel")
    lines += words.lines("homework-ask.cancel-weekly") if homework.state.weekly else ()
    request.replies.show(Message(lines, (buttons,)), replacing=request.turns_page)


async def _cancel(request: Request, homework: Homework, today: date) -> None:
    await homework.change(cancelled)
    await _show_all(request, request.words.lines("homework-done.cancel"))


async def _stop_repeating(request: Request, homework: Homework, today: date) -> None:
    """Its button may be from some weeks ago."""
    for each in await homework_of(request, homework.hall.community):
        if each.state.series == homework.state.series:
            await each.change(lambda work: replace(work, weekly=False))
    await _show_all(request, request.words.lines("homework-done.stop"))


_MANAGING: Final[Mapping[str, Callable[[Request, Homework, date], Awaitable[None]]]] = {
    "who": _show_results,
    "csv": _send_file,
    "cancel": _ask_to_cancel,
    "stop": _stop_repeating,
}
