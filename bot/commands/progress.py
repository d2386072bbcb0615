"""/stats, /report and /leaderboard."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from bot.commands.command import anyone, command, teacher
from bot.commands.keeping import KEEP, keep, show_offer, stop_button
from bot.commands.naming import NAME_OPTION, find_child, reference
from bot.core.refusal import Refusal
from bot.messages.button_data import Key
from bot.messages.layout import button, length, rows
from bot.messages.structure import MOST_CAPTION, Kind, Message
from bot.messages.words import Words
from bot.ports import Option, Person
from bot.ports.records import day_of
from bot.progress import points, wording
from bot.progress.facts import FactsView
from bot.progress.files import missed_file, pupils_file
from bot.progress.performance import WEEKS
from bot.progress.report import Report, most_missed, one_pupil, whole_class
from bot.request import Request

LEADERBOARD: Final = "leaderboard"  # a chat's option: "on" or "off"
_CHANGES: Final = ("reset", "on", "off")


@command("stats", NAME_OPTION, who=anyone)
async def stats(request: Request) -> None:
    request.memory.allowances.small.spend(request)
    store, community = request.store, await request.asker.community()
    person = await store.member(community, request.sender.id)
    children = await store.children(person.id) if person else ()
    child, rest = find_child(request.text, children)
    if child:
        await (keep(request, child) if rest.lower() == KEEP else _stats_of(request, child))
        return
    guests = rows([button(f"🧸 {each.name}", Key("stats", reference(each))) for each in children])
    pupil = await one_pupil(store, community, person, request.now) if person else None
    if pupil is None or not any(performance.played for performance in pupil.performances):
        request.replies.show(Message(request.words.lines("stats-none"), guests))
        return
    message = replace(wording.stats(request.words, pupil), buttons=guests)
    request.replies.show(message, _pictured(pupil.facts))


async def _stats_of(request: Request, child: Person) -> None:
    if not child.recorded:
        show_offer(request, child)
        return
    pupil = await one_pupil(request.store, await request.asker.community(), child, request.now)
    coach = button(request.words.text("button-guest-coach"), Key("coach", reference(child)))
    buttons = ((coach,), (stop_button(request, child),))
    message = replace(wording.stats(request.words, pupil), buttons=buttons)
    request.replies.show(message, _pictured(pupil.facts))


@command("report", Option("show"), who=teacher)
async def report(request: Request) -> None:
    store, community = request.store, await request.asker.community()
    as_csv, allowances = request.text.lower() == "csv", request.memory.allowances
    if request.text and not as_csv:
        allowances.small.spend(request)
        for person in _named(await store.members(community), request.text):
            await _report_on(request, community, person)
        return
    allowances.large.spend(request)
    found = await whole_class(store, community, request.now)
    if not found.pupils:
        raise Refusal("report", "empty")
    first, *more = await allowances.large.run(_files if as_csv else _pages, request.words, found)
    request.replies.confide(first, None if as_csv else _pictured(found.facts))
    for message in more:
        request.replies.confide(message)


def _pages(words: Words, found: Report) -> list[Message]:
    return [wording.overview(words, found), *wording.pupil_pages(words, found)]


def _files(words: Words, found: Report) -> list[Message]:
    files = {"report-file": pupils_file(words, found)}
    if found.missed:
        files["report-file.missed"] = missed_file(words, found)
    return [Message(words.lines(key, weeks=WEEKS), file=file) for key, file in files.items()]


async def _report_on(request: Request, community: int, person: Person) -> None:
    store, words = request.store, request.words
    pupil = await one_pupil(store, community, person, request.now)
    missed = await most_missed(store, community, request.now, person.id)
    lines = wording.stats(words, pupil).lines
    lines += wording.missed_lines(words, missed, MOST_CAPTION - length(lines))
    request.replies.confide(Message(lines), _pictured(pupil.facts))


def _pictured(facts: FactsView) -> FactsView | None:
    return facts if facts.shares else None


def _named(people: Sequence[Person], wanted: str) -> list[Person]:
    """Namesakes cannot be told apart by typing, so a few are all shown."""
    mention, name = re.fullmatch(r"<@!?(\w+)>", wanted), wanted.removeprefix("@").casefold()
    for found in (
        [person for person in people if mention and person.user == mention[1]],
        [person for person in people if person.name.casefold() == name],
        [person for person in people if person.name.casefold().startswith(name)],
    ):
        if 1 <= len(found) <= wording.MOST_PAGES:
            return found
    raise Refusal("report", "which")


async def _teacher_to_change(request: Request) -> None:
    if request.text.lower() in _CHANGES:
        await teacher(request)


@command("leaderboard", Option("change", _CHANGES), who=_teacher_to_change)
async def leaderboard(request: Request) -> None:
    services, words, change = request.services, request.words, request.text.lower()
    community = await request.asker.community()
    if change:
        await _change_leaderboard(request, community, change)
        return
    if (await services.chats.options(community)).get(LEADERBOARD) == "off":
        raise Refusal("leaderboard", "off")
    request.memory.allowances.small.spend(request)
    efforts = await services.store.records.efforts(community, day_of(request.now) - points.DAYS + 1)
    people = {person.id: person for person in await services.store.members(community)}
    guests = await services.store.people({effort.person for effort in efforts} - people.keys())
    for id, guest in guests.items():  # with her adult, so that no guest can pass for a member
        if adult := people.get(guest.adult or 0):
            name = words.text("guest", guest=guest.name, account=adult.name)
            people[id] = replace(guest, name=name)
    standings = points.standings(effort for effort in efforts if effort.person in people)
    if not standings:
        request.replies.show(Message(words.lines("leaderboard-empty"), kind=Kind.FOR_ALL))
        return
    reader = next((id for id, each in people.items() if each.user == request.account[1]), None)
    board = wording.leaderboard(words, standings, people, reader)
    request.replies.show(replace(board, kind=Kind.FOR_ALL))


async def _change_leaderboard(request: Request, community: int, change: str) -> None:
    if change not in _CHANGES:
        raise Refusal("leaderboard", "unknown")
    if change == "reset":
        await request.store.records.reset_efforts(community)
    else:
        await request.chats.choose(community, {LEADERBOARD: change})
    lines = request.words.lines(f"leaderboard-changed.{change}")
    request.replies.show(Message(lines, kind=Kind.FOR_ALL))
