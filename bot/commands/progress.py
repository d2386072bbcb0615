"""/stats, /report and /leaderboard."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from bot.commands import period_reports
from bot.commands.command import anyone, command, teacher
from bot.commands.keeping import KEEP, keep, show_offer, stop_button
from bot.commands.naming import NAME_OPTION, find_child, reference
from bot.commands.own_place import own_game_here
from bot.commands.period_reports import Subject
from bot.core.refusal import Refusal
from bot.messages.button_data import Key
from bot.messages.layout import button, length, rows
from bot.messages.structure import MOST_CAPTION, Kind, Message
from bot.messages.words import Words
from bot.ports import Option, Person
from bot.ports.records import day_of
from bot.progress import period_wording, points, wording
from bot.progress.facts import FactsView
from bot.progress.files import missed_file, pupils_file
from bot.progress.performance import WEEKS
from bot.progress.report import Report, most_missed, one_pupil, whole_class
from bot.request import Request
from bot.roster import register
from bot.service.chats import LEADERBOARD

_CHANGES: Final = ("reset", "on", "off")


@command("stats", NAME_OPTION, who=anyone)
async def stats(request: Request) -> None:
    request.memory.allowances.small.spend(request)
    store, place, game = request.store, await request.asker.place(), await own_game_here(request)
    community = game.community_at(place) if game else place.community  # which has its records
    person = await store.member(community, request.sender.id)
    children = await store.children(person.id) if person and community == place.community else ()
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
    said = request.text.lower().split()
    as_csv = "csv" in said
    whose = said.pop() if said and re.fullmatch(r"=\d+", said[-1]) else None
    text = " ".join(word for word in said if word != "csv")
    subject = await period_reports.subject_of(request, text)
    if text == period_reports.LESSONS:
        await period_reports.list_lessons(request)
    elif whose:
        await _report_on_row(request, whose, subject)
    elif subject:
        await period_reports.send_report(request, subject, as_csv=as_csv)
    elif text:
        request.memory.allowances.small.spend(request)
        members = await request.store.members(await request.asker.community())
        for person in _named(members, request.text):
            request.replies.confide(*await _report_on(request, person))
    else:
        await _report_on_class(request, as_csv=as_csv)


async def _report_on_class(request: Request, *, as_csv: bool) -> None:
    store, community = request.store, await request.asker.community()
    large = request.memory.allowances.large
    large.spend(request)
    listed = await register.load(store, community)
    found = await whole_class(store, community, request.now, listed.others)
    if not found.pupils:
        raise Refusal("report", "empty")
    first, *more = await large.run(_files if as_csv else _pages, request.words, found)
    periods = () if as_csv else (period_reports.period_buttons(request),)
    first = await _headed(request, replace(first, buttons=(*first.buttons, *periods)))
    request.replies.confide(first, None if as_csv else _pictured(found.facts))
    for message in more:
        request.replies.confide(message)


async def _headed(request: Request, message: Message) -> Message:
    return replace(message, lines=(*await period_reports.class_heading(request), *message.lines))


def _pages(words: Words, found: Report) -> list[Message]:
    return [wording.overview(words, found), *wording.pupil_pages(words, found)]


def _files(words: Words, found: Report) -> list[Message]:
    files = {"report-file": pupils_file(words, found)}
    if found.missed:
        files["report-file.missed"] = missed_file(words, found)
    return [Message(words.lines(key, weeks=WEEKS), file=file) for key, file in files.items()]


async def _report_on(request: Request, person: Person) -> tuple[Message, FactsView | None]:
    store, words, community = request.store, request.words, await request.asker.community()
    pupil = await one_pupil(store, community, person, request.now)
    missed = await most_missed(store, community, request.now, person.id)
    lines = wording.stats(words, pupil).lines
    lines += wording.missed_lines(words, missed, MOST_CAPTION - length(lines))
    return Message(lines), _pictured(pupil.facts)


async def _report_on_row(request: Request, whose: str, subject: Subject | None) -> None:
    """For a name that was clicked in a table: that table's period first, and the way back."""
    request.memory.allowances.small.spend(request)
    words, members = request.words, await request.store.members(await request.asker.community())
    person = next((each for each in members if wording.reference(each) == whose), None)
    if person is None:
        raise Refusal("report", "which")
    back = button(words.text("button-period.back"), Key("report", subject.asked if subject else ""))
    message, facts = await _report_on(request, person)
    if subject is None:
        request.replies.confide(replace(message, buttons=((back,),)), facts)
        return
    found = await subject.report(request, [person])
    lines = (line for row in found.rows for line in period_wording.one_pupil(words, row))
    request.replies.confide(Message((*subject.heading, *lines), ((back,),)))
    request.replies.confide(message, facts)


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
    listed = await register.load(services.store, community)
    people = {person.id: person for person in listed.people}
    guests = await services.store.people({effort.person for effort in efforts} - people.keys())
    for id, guest in guests.items():  # with her adult, so that no guest can pass for a member
        if adult := people.get(guest.adult or 0):
            name = words.text("guest", guest=guest.name, account=adult.name)
            people[id] = replace(guest, name=name)
    ranked = people.keys() - listed.others
    standings = points.standings(effort for effort in efforts if effort.person in ranked)
    if not standings:
        request.replies.show(Message(words.lines("leaderboard-empty"), kind=Kind.FOR_ALL))
        return
    reader = next((id for id, each in people.items() if each.user == request.account[1]), None)
    board = wording.leaderboard(words, standings, people, reader)
    request.replies.show(replace(await _headed(request, board), kind=Kind.FOR_ALL))


async def _change_leaderboard(request: Request, community: int, change: str) -> None:
    if change not in _CHANGES:
        raise Refusal("leaderboard", "unknown")
    if change == "reset":
        await request.store.records.reset_efforts(community)
    else:
        await request.chats.choose(community, {LEADERBOARD: change})
    lines = request.words.lines(f"leaderboard-changed.{change}")
    request.replies.show(Message(lines, kind=Kind.FOR_ALL))
