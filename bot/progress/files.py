"""A class's report as spreadsheets: plain tables, with numbers as numbers."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import Final

from bot.games.registry import GAMES
from bot.messages.spreadsheet import Cell, write
from bot.messages.structure import File
from bot.messages.words import Words
from bot.ports.records import Missed
from bot.progress.facts import Grasp, spelt
from bot.progress.performance import Performance
from bot.progress.report import Report
from bot.progress.wording import answers, level_name, solved

_PUPIL_COLUMNS: Final = (
    *("name", "game", "level", "day", "games", "wins", "all-turns", "played", "turns", "percent"),
    *("hinted", "pace", "trend", "known", "shaky", "unseen", "shaky-facts"),
)
_MISSED_COLUMNS: Final = ("question", "times", "pupils", "answers")
_EPOCH: Final = date(1970, 1, 1)


def pupils_file(words: Words, report: Report) -> File:
    rows = [_headings(words, _PUPIL_COLUMNS), *_pupil_rows(words, report)]
    return File("sumhill-pupils.csv", write(rows, words))


def missed_file(words: Words, report: Report) -> File:
    return File("sumhill-missed.csv", write(missed_rows(words, report.missed), words))


def missed_rows(words: Words, missed: Iterable[Missed]) -> list[list[Cell]]:
    rows = [_headings(words, _MISSED_COLUMNS)]
    rows += ([words.maths(solved(m)), m.times, m.pupils, answers(words, m, 10)] for m in missed)
    return rows


def _headings(words: Words, columns: tuple[str, ...]) -> list[Cell]:
    return [words.text(f"report-column.{column}") for column in columns]


def _pupil_rows(words: Words, report: Report) -> Iterator[list[Cell]]:
    for pupil in report.pupils:
        shaky = spelt(pupil.facts.those(Grasp.SHAKY))
        about_facts: list[Cell] = [*pupil.facts.counts.values(), shaky]
        for performance in pupil.performances:
            facts = about_facts if GAMES[performance.game].has_facts else [None] * len(about_facts)
            yield [pupil.person.name, *_performance_cells(words, performance), *facts]


def _performance_cells(words: Words, performance: Performance) -> list[Cell]:
    score = performance.lately
    return [
        words.text(f"game-{performance.game}"),
        level_name(words, performance.game, performance.level),
        None if performance.day is None else str(_EPOCH + timedelta(performance.day)),
        performance.ever.games,
        performance.ever.wins,
        performance.ever.turns,
        performance.played and level_name(words, performance.game, performance.played),
        score.turns,
        score.percent if score.turns else None,
        score.hinted,
        round(score.pace, 1) if score.right else None,
        words.text(f"trend-{performance.trend}"),
    ]
