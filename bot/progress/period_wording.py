"""The report on a lesson, a day or a week: as messages, as a table and as spreadsheets."""

from collections.abc import Iterator, Sequence
from typing import Final

from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, joined, length, paged
from bot.messages.spreadsheet import Cell, write
from bot.messages.structure import MOST_TEXT, File, Grid, GridRow, Line, Message, Strong
from bot.messages.words import Words
from bot.progress import wording
from bot.progress.ending import total
from bot.progress.files import missed_rows
from bot.progress.period import Note, PeriodReport, PupilRow, percent

TO_TEACH_AGAIN: Final = 3
_NAMES_IN_LINE: Final = 20
_COLUMNS: Final = (
    *("report-column.name", "period-column.note", "period-column.percent", "period-column.right"),
    *("report-column.all-turns", "period-column.hinted", "period-column.late"),
    *("period-column.pace", "report-column.level", "period-column.missed"),
)


def summary(words: Words, report: PeriodReport) -> tuple[Line, ...]:
    work = [each for row in report.rows for each in row.work]
    if not work:
        return words.lines("period-summary.none")
    counts = words.lines(
        "period-summary",
        pupils=sum(bool(row.work) for row in report.rows),
        listed=len(report.rows),
        turns=sum(each.turns for each in work),
        percent=percent(work),
    )
    facts = [wording.missed_line(words, each) for each in report.missed[:TO_TEACH_AGAIN]]
    return (*counts, GAP, *words.lines("period-reteach" + ("" if facts else ".none")), *facts)


def pupil_pages(words: Words, report: PeriodReport, asked: str) -> list[Message]:
    """`asked` is what follows /report to get this one."""
    if not report.rows:
        return []
    caption = words.text("period-pupils")
    lines = [(Strong(caption),), *_lines(words, report.rows)]
    more = words.lines("period-cut", asked=asked)
    pages = paged(lines, MOST_TEXT - length(more))
    if pages[wording.MOST_PAGES :]:
        pages[wording.MOST_PAGES - 1 :] = [pages[wording.MOST_PAGES - 1] + more]
    rows = tuple(
        GridRow(
            button(row.person.name, Key("report", f"{asked} {wording.reference(row.person)}")),
            tuple("" if cell is None else str(cell) for cell in _cells(words, row)),
            marked=row.note is Note.HELP,
        )
        for row in report.rows
    )
    return wording.with_grid(pages, Grid(caption, tuple(map(words.text, _COLUMNS)), rows))


def _lines(words: Words, rows: Sequence[PupilRow]) -> Iterator[Line]:
    for row in rows:
        if row.work:
            yield joined([(Strong(row.person.name),), _brief(words, row)])
    for note in (Note.IDLE, Note.ABSENT):
        names = [row.person.name for row in rows if row.note is note]
        for first in range(0, len(names), _NAMES_IN_LINE):
            some = joined(names[first : first + _NAMES_IN_LINE], ", ")
            yield from words.lines("period-names", note=_note(words, note), names=some)


def one_pupil(words: Words, row: PupilRow) -> tuple[Line, ...]:
    missed = [wording.missed_line(words, each) for each in row.missed[: wording.MOST_MISSED]]
    heading = (GAP, *words.lines("period-reteach.own")) if missed else ()
    return (GAP, joined([(Strong(row.person.name),), _brief(words, row)]), *heading, *missed)


def _brief(words: Words, row: PupilRow) -> Line:
    if not row.work:
        return joined([_note(words, row.note)])
    done = total(row.work)
    score = {"right": done.right, "turns": done.turns, "percent": percent(row.work)}
    return joined(
        [
            f"⚠️ {_note(words, row.note)}" if row.note is Note.HELP else "",
            words.line("period-score", **score),
            words.line("stats-hinted", count=done.hinted) if done.hinted else (),
            words.line("period-late", count=done.late) if done.late else (),
            _levels(words, row),
        ]
    )


def _note(words: Words, note: Note) -> str:
    return "" if note is Note.NONE else words.text(f"period-note.{note}")


def _levels(words: Words, row: PupilRow) -> str:
    return "; ".join(wording.level_name(words, each.game, each.level) for each in row.work)


def _cells(words: Words, row: PupilRow) -> list[Cell]:
    """All but the name."""
    if not row.work:
        return [_note(words, row.note), *[None] * (len(_COLUMNS) - 2)]
    done = total(row.work)
    return [
        _note(words, row.note),
        percent(row.work),
        done.right,
        done.turns,
        done.hinted,
        done.late,
        max(1, round(done.seconds / done.right)) if done.right else None,
        _levels(words, row),
        "; ".join(map(wording.solved, row.missed[:TO_TEACH_AGAIN])),
    ]


def files(words: Words, report: PeriodReport, heading: Sequence[Line], name: str) -> list[Message]:
    pupils: list[list[Cell]] = [[*map(words.text, _COLUMNS)]]
    pupils += ([row.person.name, *_cells(words, row)] for row in report.rows)
    file = File(f"sumhill-{name}-pupils.csv", write(pupils, words))
    messages = [Message((*heading, *words.lines("period-file")), file=file)]
    if report.missed:
        file = File(f"sumhill-{name}-missed.csv", write(missed_rows(words, report.missed), words))
        messages.append(Message(words.lines("period-file.missed"), file=file))
    return messages
