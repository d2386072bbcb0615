"""/report for a lesson, today or this week."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from babel.dates import format_skeleton

from bot.commands.sprint import sprint_here
from bot.core.refusal import Refusal
from bot.lessons.ending import as_past
from bot.lessons.lesson import MOST_PUPILS
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import MOST_ROWS, Line, Message, Row, Strong, Text
from bot.ports import Person
from bot.ports.records import PastLesson, Period
from bot.progress import period_wording
from bot.progress.period import PeriodReport, days_to, period_report
from bot.request import Request
from bot.roster import register
from bot.service import zones

LESSONS: Final = "lessons"
_LISTED: Final = 2 * MOST_ROWS
_ASKED: Final = re.compile(
    r"(?:for )?(?:the )?(?:(?:this )?(?P<days>today|week)"
    r"|(?:this |last )?lesson(?: (?P<tag>#\w+)| (?P<back>[1-9]\d{0,3}))?)"
)


@dataclass(frozen=True)
class Subject:
    """What a report is about."""

    about: PastLesson | Period
    asked: str  # what follows /report to get it again
    heading: tuple[Line, ...]
    name: str  # for a file

    async def report(self, request: Request, pupils: Sequence[Person]) -> PeriodReport:
        community = await request.asker.community()
        return await period_report(request.store.records, community, pupils, self.about)


async def subject_of(request: Request, text: str) -> Subject | None:
    """None if the text names no period."""
    asked = _ASKED.fullmatch(text)
    if asked is None:
        return None
    request.memory.allowances.small.spend(request)
    words, chosen = request.words, await request.chats.zone(await request.asker.community())
    zone, about = chosen or zones.ASSUMED, None
    if kind := asked["days"]:
        period = days_to(zones.local_time(zone, request.now), week=kind == "week")
        title = words.text(f"period-title.{kind}", **_when(request, zone, period))
    else:
        about, running = await _lesson(request, asked["tag"], int(asked["back"] or 1))
        kind, period = "lesson", about.period
        facts = {"game": words.text(f"game-{about.game}"), **_when(request, zone, period)}
        key = "period-title.running" if running else "period-title.lesson"
        title = words.text("sprint-report" if about.is_sprint else key, **facts)
    assumed = () if chosen else words.lines("zone-assumed")
    heading = (*await class_heading(request), (Strong(title),), *assumed)
    name = f"{kind}-{zones.local_time(zone, period.since):%Y-%m-%d}"
    return Subject(about or period, f"lesson {about.tag}" if about else kind, heading, name)


async def class_heading(request: Request) -> tuple[Line, ...]:
    """Its name, if it has one."""
    name = (await request.asker.class_()).name
    return ((Text("🏫 "), Strong(name)),) if name else ()


async def _lesson(request: Request, tag: str | None, back: int) -> tuple[PastLesson, bool]:
    """And whether it is still going on, which makes it the latest."""
    lessons = [*await request.store.records.lessons(await request.asker.community())]
    stored, sprint, running = (
        request.lessons.around(request.address),
        await sprint_here(request),
        None,
    )
    now = request.now + 1  # a turn that was taken this very moment is part of it
    if stored and stored.lesson.rooms:
        running = await as_past(request.store, stored.hall, stored.lesson, now)
    elif sprint and sprint.state.has_begun:
        running = await as_past(request.store, sprint.hall, sprint.state, now)
    if running:
        lessons = [running, *(each for each in lessons if each.tag != running.tag)]
    found = [each for each in lessons if each.tag == tag] if tag else lessons[back - 1 :]
    if not found:
        raise Refusal("report", "which-lesson" if lessons else "no-lesson")
    return found[0], found[0] is running


def _when(request: Request, zone: str, period: Period) -> dict[str, str]:
    start = zones.local_time(zone, period.since)
    date = format_skeleton("MMMEd", start, start.tzinfo, locale=request.words.language)
    return {"date": date, "time": f"{start:%H:%M}"}


async def send_report(request: Request, subject: Subject, *, as_csv: bool) -> None:
    words, allowances = request.words, request.memory.allowances
    pupils = await register.pupils(request.store, await request.asker.community())
    # A teacher comes back to the table after each pupil, so a usual class's counts as small.
    allowance = allowances.large if as_csv or len(pupils) > MOST_PUPILS else allowances.small
    allowance.spend(request)
    found = await subject.report(request, pupils)

    def messages() -> list[Message]:
        if as_csv:
            return period_wording.files(words, found, subject.heading, subject.name)
        csv = button(words.text("button-report-csv"), Key("report", f"{subject.asked} csv"))
        lines = (*subject.heading, *period_wording.summary(words, found))
        first = Message(lines, (period_buttons(request, subject.asked), (csv,)))
        return [first, *period_wording.pupil_pages(words, found, subject.asked)]

    for message in await allowance.run(messages):
        request.replies.confide(message)


def period_buttons(request: Request, shown: str = "") -> Row:
    names = (LESSONS if shown.startswith("lesson") else "lesson", "today", "week")
    return tuple(
        button(request.words.text(f"button-period.{name}"), Key("report", name))
        for name in names
        if name != shown
    )


async def list_lessons(request: Request) -> None:
    request.memory.allowances.small.spend(request)
    words, community = request.words, await request.asker.community()
    lessons = await request.store.records.lessons(community)
    if not lessons:
        raise Refusal("report", "no-lesson")
    zone, buttons = await request.chats.zone(community), []
    for lesson in lessons[:_LISTED]:
        when = _when(request, zone or zones.ASSUMED, lesson.period)
        key = "sprint-report.button" if lesson.is_sprint else "period-lessons.button"
        label = words.text(key, game=words.text(f"game-{lesson.game}"), **when)
        buttons.append(button(label, Key("report", f"lesson {lesson.tag}")))
    lines = words.lines("period-lessons") + (() if zone else words.lines("zone-assumed"))
    if lessons[_LISTED:]:
        lines += words.lines("period-lessons.older", number=_LISTED + 1)
    request.replies.confide(Message(lines, rows(buttons, MOST_ROWS)))
