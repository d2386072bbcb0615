"""Progress in words: one person's, a class's, and the leaderboard."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Final

from bot.core.maths.calculation import UNKNOWN, signed
from bot.games.registry import level_dial
from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, joined, length
from bot.messages.pickers import value_name
from bot.messages.structure import (
    MOST_CAPTION,
    MOST_TEXT,
    Grid,
    GridRow,
    Line,
    Maths,
    Message,
    Strong,
    Text,
)
from bot.messages.words import Words
from bot.ports import Person
from bot.ports.records import Missed
from bot.progress import points
from bot.progress.facts import Grasp, spelt
from bot.progress.performance import WEEKS, Performance, Trend
from bot.progress.points import Standing
from bot.progress.report import PupilReport, Report

MOST_PAGES: Final = 4  # of pupils; a longer list is better read as a spreadsheet
MOST_MISSED: Final = 5
ON_THE_BOARD: Final = 10
_COLUMNS: Final = ("name", "game", "level", "percent", "pace", "trend")
_MEDALS: Final = {1: "🥇", 2: "🥈", 3: "🥉"}


@lru_cache(maxsize=512)
def level_name(words: Words, game: str, level: str) -> str:
    return value_name(words, level_dial(game), level)


def stats(words: Words, pupil: PupilReport) -> Message:
    lines = [*words.lines("stats", name=pupil.person.name)]
    if not pupil.performances:
        lines += words.lines("stats-unplayed")
    for performance in pupil.performances:
        lines += [GAP, *_performance(words, performance)]
    if pupil.facts.shares:
        lines += [GAP, *words.lines("stats-facts", **pupil.facts.counts)]
        if shaky := pupil.facts.those(Grasp.SHAKY):
            lines += words.lines("stats-shaky", facts=Maths(spelt(shaky[:MOST_MISSED])))
    return Message(tuple(lines))


def _performance(words: Words, performance: Performance) -> Iterator[Line]:
    yield joined([(Strong(words.text(f"game-{performance.game}")),), _level(words, performance)])
    yield words.line("stats-games", games=performance.ever.games, wins=performance.ever.wins)
    score = performance.lately
    if not score.turns:
        return
    key = f"stats-{performance.game}"
    accuracy = words.line(key, percent=score.percent, right=score.right, turns=score.turns)
    yield joined([accuracy, words.line("stats-hinted", count=score.hinted) if score.hinted else ()])
    if score.right:
        yield words.line(f"{key}.pace", seconds=_whole(score.pace))
    before, after = performance.earlier.percent, performance.later.percent
    if performance.trend is Trend.QUICKER:
        before, after = _whole(performance.earlier.pace), _whole(performance.later.pace)
    yield words.line(f"trend-{performance.trend}.own", before=before, after=after)


def _level(words: Words, performance: Performance) -> str:
    level = level_name(words, performance.game, performance.level)
    if performance.played in (None, performance.level):
        return level
    last = level_name(words, performance.game, performance.played)
    return words.text("level-next", last=last, next=level)


def _whole(seconds: float) -> int:
    return max(1, round(seconds))


def overview(words: Words, report: Report) -> Message:
    scores = [performance.ever for pupil in report.pupils for performance in pupil.performances]
    turns = sum(score.turns for score in scores)
    head = words.lines("report", pupils=len(report.pupils), turns=turns)
    foot = (GAP, *words.lines("report-more"))
    room = MOST_CAPTION - length((*head, *foot))
    csv = button(words.text("button-report-csv"), Key("report", "csv"))
    return Message((*head, *missed_lines(words, report.missed, room), *foot), ((csv,),))


def missed_lines(words: Words, missed: Sequence[Missed], room: int) -> tuple[Line, ...]:
    lines = [GAP, *words.lines("report-missed", weeks=WEEKS)]
    heading = len(lines)
    for each in missed[:MOST_MISSED]:
        line = missed_line(words, each)
        if length((*lines, line)) <= room:
            lines.append(line)
    return tuple(lines) if lines[heading:] else ()


def missed_line(words: Words, missed: Missed) -> Line:
    question, given = Maths(solved(missed)), answers(words, missed, 3)
    counts = {"times": missed.times, "pupils": missed.pupils}
    return words.line("report-missed.line", sum=question, answers=given, **counts)


def solved(missed: Missed) -> str:
    return missed.question.replace(UNKNOWN, signed(missed.answer))


def answers(words: Words, missed: Missed, most: int) -> str:
    return ", ".join(_given(words, given, times) for given, times in missed.given[:most])


def _given(words: Words, given: int | None, times: int) -> str:
    if given is None:
        return words.text("report-given.none", times=times)
    return words.text("report-given", given=signed(given), times=times)


def pupil_pages(words: Words, report: Report) -> list[Message]:
    pages = [list(words.lines("report-pupils", weeks=WEEKS))]
    room = MOST_TEXT - length(words.lines("report-cut", count=len(report.pupils)))
    for done, pupil in enumerate(report.pupils):
        entry = [(Strong(pupil.person.name),), *(_brief(words, p) for p in pupil.performances)]
        if length((*pages[-1], *entry)) > room:
            if len(pages) == MOST_PAGES:
                pages[-1] += words.lines("report-cut", count=len(report.pupils) - done)
                break
            pages.append([])
        pages[-1] += entry
    rows = (_grid_row(words, p.person, each) for p in report.pupils for each in p.performances)
    columns = tuple(words.text(f"report-column.{name}") for name in _COLUMNS)
    return with_grid(pages, Grid(words.text("report-column.pupils"), columns, tuple(rows)))


def with_grid(pages: Sequence[Sequence[Line]], grid: Grid) -> list[Message]:
    """The first has all of it, so that a page shows one table."""
    grids = (grid, *[replace(grid, rows=())] * (len(pages) - 1))
    return [Message(tuple(page), grid=each) for page, each in zip(pages, grids, strict=True)]


def reference(person: Person) -> str:
    """After /report. Unlike a name, it is one pupil's alone."""
    return f"={person.id}"


def _grid_row(words: Words, person: Person, performance: Performance) -> GridRow:
    score = performance.lately
    key = "report-score" if score.turns else "report-unplayed"
    cells = (
        words.text(f"game-{performance.game}"),
        _level(words, performance),
        words.text(key, percent=score.percent, turns=score.turns),
        str(_whole(score.pace)) if score.right else "",
        words.text(f"trend-{performance.trend}"),
    )
    return GridRow(button(person.name, Key("report", reference(person))), cells)


def _brief(words: Words, performance: Performance) -> Line:
    score = performance.lately
    game = words.text(f"game-{performance.game}")
    level = words.line("report-level", game=game, level=_level(words, performance))
    if not score.turns:
        return joined([level, words.line("report-unplayed")])
    return joined(
        [
            level,
            words.line("report-score", percent=score.percent, turns=score.turns),
            words.line("report-pace", seconds=_whole(score.pace)) if score.right else (),
            words.line(f"trend-{performance.trend}.mark")
            if performance.trend is not Trend.UNKNOWN
            else (),
        ]
    )


def leaderboard(
    words: Words, standings: Sequence[Standing], people: Mapping[int, Person], reader: int | None
) -> Message:
    """Below the top few, only the reader's and their guests' points are shown, and no place."""
    lines = [*words.lines("leaderboard", days=points.DAYS)]
    for at, standing in enumerate(standings):
        name = Strong(people[standing.person].name)
        if at < ON_THE_BOARD:
            place = 1 + sum(other.points > standing.points for other in standings[:at])
            line = words.line("leaderboard.line", name=name, points=standing.points)
            lines.append((Text(f"{_MEDALS.get(place, f'{place}.')} "), *line))
        elif reader and reader in (standing.person, people[standing.person].adult):
            lines += words.lines("leaderboard.own", name=name, points=standing.points)
    lines.append(GAP)
    for title, counts in (
        ("effort", {each.person: each.turns for each in standings}),
        ("improved", {each.person: each.better_days for each in standings}),
    ):
        most = max(counts.values())
        best = [(Strong(people[id].name),) for id, count in counts.items() if count == most]
        if most and len(best) <= 3:
            lines += words.lines(f"leaderboard.{title}", names=joined(best, ", "), count=most)
    lines += words.lines(
        "leaderboard.how",
        turn=points.FOR_TURN,
        right=points.FOR_RIGHT,
        win=points.FOR_WIN,
        better=points.FOR_BETTER_DAY,
    )
    return Message(tuple(lines))
