"""The roster as a file: out, through a spreadsheet, and back."""

import csv
import io

import pytest

from bot.core.refusal import Refusal
from bot.games.registry import GAMES
from bot.messages import spreadsheet
from bot.messages.pickers import value_name
from bot.messages.structure import MOST_TEXT
from bot.messages.words import languages, words_for
from bot.ports import Person
from bot.roster.exchange import export, propose
from bot.roster.pages import Pages
from bot.roster.pupils import SETTINGS, Edit, Pupil
from tests.bot.messages.limits import assert_fits

WORDS = words_for()


def roster_of(*names):
    nothing = {game: {} for game in GAMES}
    return {id: Pupil(Person(id, name, name), nothing, nothing) for id, name in enumerate(names, 1)}


ROSTER = roster_of("Zoë", "Sam", "Sam", "Юля", "007")
FILE = "ID,Name,Standard,Standard locked,Bonus\r\n,Zoë,times 6,yes,6\r\nP3,Sam,bonds 10,no,4\r\n"
EDITS = [
    Edit(1, "plyt-standard", "times 6", True),
    Edit(1, "plyt-bonus", "6"),
    Edit(3, "plyt-standard", "bonds 10"),
]


def proposed(text):
    return propose(text.encode(), ROSTER)


@pytest.mark.parametrize("language", languages())
def test_an_export_reads_back_unchanged(language):
    roster = roster_of("=1+1", "-x-", 'O\'Neil, "Jo"; Jr', "'quoted'", "TRUE", "4.0", "🙂", "Sam")
    proposal = propose(export(roster, words_for(language)), roster)
    assert vars(proposal) == {"edits": [], "bad_rows": {}, "ignored": [], "renamed": {}}


@pytest.mark.parametrize("language", languages())
def test_every_value_is_read_as_it_is_typed_and_as_it_is_shown(language):
    words = words_for(language)
    for name, setting in SETTINGS.items():
        values = [value for value in setting.dial.values if value != setting.dial.default][:70]
        roster = roster_of(*["Sam"] * len(values))
        for shown in (values, [value_name(words, setting.dial, value) for value in values]):
            heading = [words.text("roster-column-id"), words.text(f"roster-column-{name}")]
            rows = [heading, *([f"P{id}", cell] for id, cell in enumerate(shown, 1))]
            edits = propose(spreadsheet.write(rows, words), roster).edits
            assert [edit.value for edit in edits] == values


@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_whichever_separator_opens_it(separator):
    cells = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "a;=1", "a,=1", "a\n=1", "＝1", '"=1']
    text = spreadsheet.write([["x", cell] for cell in cells], WORDS).decode("utf-8-sig")
    rows = csv.reader(io.StringIO(text), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@＝"))]


def test_numbers_stay_numbers_and_excel_is_told_the_encoding():
    written = spreadsheet.write([["Zoë", -5, 2.5, None]], WORDS)
    assert written == "\ufeffZoë,-5,2.5,\r\n".encode()


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman", "cp850"],
)
@pytest.mark.parametrize("separator", ",;\t")
def test_any_encoding_and_separator_reads_the_same(encoding, separator):
    assert propose(FILE.replace(",", separator).encode(encoding), ROSTER).edits == EDITS


def test_a_cyrillic_code_page_is_told_by_its_names():
    content = "Name;Bonus\nЮля;5".encode("cp1251")
    assert propose(content, ROSTER).edits == [Edit(4, "plyt-bonus", "5")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\r\n", "\r"),
        ("\r\n", ",,\n,,,\n"),
        ("ID,", "sep=,\r\nID,"),
        ("ID,", "Class 4b\n\n id ,"),
        (",", " , "),
        ("yes", "TRUE"),
        ("yes", "WAHR"),
        ("yes", "ИСТИНА"),
        ("yes", "x"),
        ("no", "FAUX"),
        (",6", ",6.0"),
        (",6", ",6.00E+00"),
        ("times 6", "times 6."),
        (",6", ',"6,00"'),
        (",6", ',="6"'),
        ("times 6", "Times\u00a06"),
        ("times 6", "x6"),
        ("P3", "p3"),
        ("P3", "3.0"),
        ("P3,Sam", "P3,S?m"),
        (",Zoë", "1.2E+17,ZOE\u0308"),
        (",Zoë", "2,Zoë"),
    ],
)
def test_what_spreadsheets_and_people_do_to_it(old, new):
    proposal = proposed(FILE.replace(old, new))
    assert (proposal.edits, proposal.bad_rows) == (EDITS, {})


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("P4,Юля,times 13,yes,5", "“times 13” isn't a Standard"),
        ("P4,Юля,add 2,perhaps,5", "put yes or no"),
        ("P4,Юля,add 2,yes,4.5", "isn't a bonus"),
        ("P4,Юля,add 2,yes,-5", "isn't a bonus"),
        ("P4,Юля,add 2,yes,5,0", "more cells"),
        (",Sam,add 2,,", "P2, P3"),
        ("P4,Zoë,add 2,,", "P4 is Юля, but the row says Zoë"),
        ("P99,Max,add 2,,", "I don't know “Max”"),
        (",,add 2,,", "no ID and no name"),
    ],
)
def test_a_bad_row_is_named_and_changes_nothing(row, says):
    proposal = proposed(FILE + "\r\n" + row)
    preview = Pages(WORDS, ROSTER).preview(proposal.edits, "c", 1, notes(proposal))
    assert proposal.edits == EDITS and list(proposal.bad_rows) == [5]
    assert "Row 5: " in preview.text and says in preview.text


def notes(proposal, roster=ROSTER):
    return Pages(WORDS, roster).notes(proposal)


def test_two_rows_that_disagree_about_one_person_are_both_left_out():
    proposal = proposed(FILE + "P1,Zoë,add 2,,")
    assert (proposal.edits, sorted(proposal.bad_rows)) == (EDITS[2:], [2, 4])


def test_a_strange_column_and_a_changed_name_are_pointed_out():
    proposal = proposed("ID,Name,Bonsu,Spares\nP5,Bond,9,3")
    assert proposal.edits == [Edit(5, "colonyz-spares", "3")]
    assert (proposal.ignored, proposal.renamed) == (["Bonsu"], {5: "Bond"})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\x89PNG\r\n\x1a\n\x00 and the rest of it", "not-text"),
        (b"", "no-headings"),
        (b"P1,Zoe,times 6", "no-headings"),
        (b"ID,Bonus,bonus\nP1,5,6", "column-twice"),
        (b'ID,Name,Bonus\nP1,"Zoe,5\nP2,Sam,6', "quotes"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(content, cause):
    with pytest.raises(Refusal, match=f"file-{cause}") as raised:
        propose(content, ROSTER)
    assert WORDS.text(f"refused-file-{cause}", **raised.value.facts)


@pytest.mark.parametrize("language", languages())
def test_the_longest_preview_fits_a_message(language):
    roster, long = roster_of(*["n" * 32] * 300), "w" * 99
    header = export({}, WORDS).decode().strip() + f",{long}" * 9
    good = ",negative 3,x,12,x,600,x,sequence 1,x,0,x,600,x"
    rows = [f"P{id},{long}" + (good if id % 2 else f",{long}") for id in roster]
    proposal = propose("\n".join([header, *rows]).encode(), roster)
    pages = Pages(words_for(language), roster)
    assert_fits(pages.preview(proposal.edits, "c" * 12, 1, pages.notes(proposal)), MOST_TEXT)
    assert len(proposal.bad_rows) == 150
