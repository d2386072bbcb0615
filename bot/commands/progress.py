"""/stats, /report and /leaderboard."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from bot.commands.request import Handler, Request
from bot.core.refusal import Refusal
from bot.messages import progress as wording
from bot.messages.layout import length
from bot.messages.report_files import missed_file, pupils_file
from bot.messages.structure import MOST_CAPTION, Message
from bot.messages.words import Words
from bot.progress import points
from bot.progress.form import WEEKS
from bot.progress.records import day_of
from bot.progress.report import Pupil, Report, most_missed, one_pupil, whole_class

LEADERBOARD: Final = "leaderboard"  # a chat's option: "on" or "off"


async def stats(request: Request) -> None:
    store, community = request.house.store, (await request.place()).community
    person = await store.member(community, request.sender.id)
    pupil = await one_pupil(store, community, person, request.now) if person else None
    if pupil is None or not any(form.played for form in pupil.forms):
        request.reply(Message(request.words.lines("stats-none")))
        return
    request.reply(wording.stats(request.words, pupil), pupil.facts if pupil.facts.shares else None)


async def report(request: Request) -> None:
    await request.need_teacher()
    community = (await request.place()).community
    found = await whole_class(request.house.store, community, request.now)
    if not found.pupils:
        raise Refusal("report", "empty")
    for message, view in await asyncio.to_thread(_report, request.words, found, request.text):
        request.confide(message, view)


def _report(words: Words, found: Report, wanted: str) -> list[tuple[Message, object]]:
    if wanted.lower() == "csv":
        pupils = Message(words.lines("report-file", weeks=WEEKS), file=pupils_file(words, found))
        lines = words.lines("report-file.missed", weeks=WEEKS)
        missed = [(Message(lines, file=missed_file(words, found)), None)] if found.missed else []
        return [(pupils, None), *missed]
    if wanted:
        return [_about(words, found, pupil) for pupil in _named(found.pupils, wanted)]
    overview = wording.overview(words, found), found.facts if found.facts.shares else None
    return [overview, *((page, None) for page in wording.pupil_pages(words, found))]


def _about(words: Words, found: Report, pupil: Pupil) -> tuple[Message, object]:
    message = wording.stats(words, pupil)
    missed = most_missed(found.missed_by.get(pupil.person.id, ()))
    more = wording.missed_lines(words, missed, MOST_CAPTION - length(message.lines))
    return replace(message, lines=message.lines + more), pupil.facts if pupil.facts.shares else None


def _named(pupils: Sequence[Pupil], wanted: str) -> list[Pupil]:
    """Namesakes cannot be told apart by typing, so a few are all shown."""
    mention, name = re.fullmatch(r"<@!?(\w+)>", wanted), wanted.removeprefix("@").casefold()
    for found in (
        [pupil for pupil in pupils if mention and pupil.person.user == mention[1]],
        [pupil for pupil in pupils if pupil.person.name.casefold() == name],
        [pupil for pupil in pupils if pupil.person.name.casefold().startswith(name)],
    ):
        if 1 <= len(found) <= wording.MOST_PAGES:
            return found
    raise Refusal("report", "which")


async def leaderboard(request: Request) -> None:
    house, words, change = request.house, request.words, request.text.lower()
    community = (await request.place()).community
    if change:
        await _change_leaderboard(request, community, change)
        return
    if (await house.chats.options(community)).get(LEADERBOARD) == "off":
        raise Refusal("leaderboard", "off")
    efforts = await house.store.records.efforts(community, day_of(request.now) - points.DAYS + 1)
    people = {person.id: person for person in await house.store.members(community)}
    standings = points.standings(effort for effort in efforts if effort.person in people)
    if not standings:
        request.reply(Message(words.lines("leaderboard-empty")))
        return
    reader = next((id for id, each in people.items() if each.user == request.account[1]), None)
    request.reply(wording.leaderboard(words, standings, people, reader))


async def _change_leaderboard(request: Request, community: int, change: str) -> None:
    if change not in ("reset", "on", "off"):
        raise Refusal("leaderboard", "unknown")
    await request.need_teacher()
    if change == "reset":
        await request.house.store.records.reset_efforts(community)
    else:
        await request.house.chats.choose(community, {LEADERBOARD: change})
    request.reply(Message(request.words.lines(f"leaderboard-changed.{change}")))


HANDLERS: Final[Mapping[str, Handler]] = {
    "stats": stats,
    "report": report,
    "leaderboard": leaderboard,
}
