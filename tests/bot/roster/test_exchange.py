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
from bot.roster.exchange import Proposal, export, propose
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
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("separator", ",;\t")
def test_any_encoding_and_separator_reads_the_same(encoding, separator):
    assert propose(FILE.replace(",", separator).encode(encoding), ROSTER).edits == EDITS


def test_a_cyrillic_code_page_is_told_by_its_names():
    content = "Name;Bonus\nЮля;5".encode("cp1251")
    assert propose(content, ROSTER).edits == [Edit(4, "plyt-bonus", "5")]


CLASSES = {
    "en": ("Seán", "Róisín", "Zoë", "Niamh O’Brien", "Renée"),
    "es": ("José", "Íñigo", "Lucía Muñoz", "Álvaro", "Raúl"),
    "fr": ("Léa", "Anaïs", "François", "ÉLODIE", "Benoît"),
    "de": ("Jörg", "Max Weiß", "Özlem", "Käthe", "Jürgen"),
    "ru": ("Яна", "Пётр", "Юля", "Таня", "Илья"),
}


def class_list(names, words=WORDS):
    heading = ";".join(words.text(f"roster-column-{key}") for key in ("name", "plyt-bonus"))
    return "\r\n".join([heading, *(f"{name};5" for name in names)])


@pytest.mark.parametrize("language", CLASSES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows"])
@pytest.mark.parametrize(("accented", "plain"), [(0, 2), (1, 0), (1, 20), (5, 0)])
def test_what_notepad_and_excel_save_finds_every_pupil(language, encoding, accented, plain):
    if encoding == "windows":
        encoding = "cp1251" if language == "ru" else "cp1252"
    names = [*CLASSES[language][:accented], *(f"Sam {number}" for number in range(plain))]
    roster, words = roster_of(*names), words_for(language)
    for headings in (words, WORDS):
        proposal = propose(class_list(names, headings).encode(encoding), roster, words)
        assert proposal == Proposal([Edit(id, "plyt-bonus", "5") for id in roster])


@pytest.mark.parametrize(
    ("names", "encoding"), [(CLASSES["ru"], "cp866"), (("★Léa★", "Sam🦊", "Maя"), "utf-8")]
)
def test_a_russian_dos_file_and_decorated_names_are_read(names, encoding):
    assert len(propose(class_list(names).encode(encoding), roster_of(*names)).edits) == len(names)


def test_one_name_in_another_alphabet_does_not_change_how_the_rest_are_read():
    names = ("Seán", "Róisín")
    proposal = propose(class_list(names).encode("cp1252"), roster_of(*names, "Юля"))
    assert [edit.person for edit in proposal.edits] == [1, 2]


def test_the_chats_language_offers_its_code_page_though_no_name_needs_it():
    russian = words_for("ru")
    content = class_list(["Sam"], russian).encode("cp1251")
    assert propose(content, roster_of("Sam", "Zoë"), russian).edits == [Edit(1, "plyt-bonus", "5")]


@pytest.mark.parametrize(
    ("name", "encoding", "shown", "other"),
    [
        ("Таня", "mac_cyrillic", "’анЯ", "Аня"),
        ("Zoë", "mac_roman", "Zo‘", "Zo"),
        ("María", "mac_roman", "Mar’a", "Mar A."),
        ("INÈS", "mac_roman", "INéS", "Inés"),
        ("Tomás", "cp850", "Tom s", "Tom S."),
        ("Zoë", "cp850", "Zo‰", "Zoé"),
    ],
)
def test_a_misread_name_is_shown_and_changes_nobody_else(name, encoding, shown, other):
    roster = roster_of(name, other)
    by_name = propose(class_list([name]).encode(encoding), roster)
    preview = Pages(WORDS, roster).preview(by_name.edits, "c", 1, notes(by_name, roster))
    assert by_name.edits == []
    assert list(by_name.bad_rows) == [2] and shown in preview.text

    by_id = propose(f"ID;Name;Bonus\r\nP1;{name};5".encode(encoding), roster)
    preview = Pages(WORDS, roster).preview(by_id.edits, "c", 1, notes(by_id, roster))
    assert by_id.edits == [Edit(1, "plyt-bonus", "5")]
    assert f"{shown} → {name}" in preview.text


def test_a_name_that_may_have_lost_its_last_letter_needs_an_id():
    roster = roster_of("Nicolá", "Nicol")
    proposal = propose(class_list(["Nicolá"]).encode("cp850"), roster)
    assert proposal.edits == [] and proposal.bad_rows[2].name == "row-namesakes"


@pytest.mark.parametrize(("typed", "name"), [("O’Neil", "O'Neil"), ("O'Neil", "O’Neil")])
def test_either_apostrophe_finds_a_pupil(typed, name):
    assert propose(class_list([typed]).encode("cp1252"), roster_of(name)).edits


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
        ("P99,Max,add 2,,", "I can't make out “Max”"),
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


def test_a_file_at_the_limits_is_read_whatever_empty_cells_follow():
    rows = ["ID,Bonus" + "," * 398 + "Notes" + "," * 500, *[",,"] * 998, "P1,5", *['"",,'] * 9000]
    assert proposed("\r\n".join(rows)).edits == [Edit(1, "plyt-bonus", "5")]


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
        (b"1,2,times 6", "no-headings"),
        (b"ID,Bonus,bonus\nP1,5,6", "column-twice"),
        (b'ID,Name,Bonus\nP1,"Zoe,5\nP2,Sam,6', "quotes"),
        pytest.param(b"ID,Bonus\n" + b"1,5\n" * 1000, "too-long", id="1001 rows"),
        pytest.param(b"ID,Bonus" + b"\n" * 5000 + b"1,5", "too-long", id="a late row"),
        pytest.param(b"ID,Bonus" + b",x" * 399, "too-wide", id="401 columns"),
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
    good = ",negative 3,x,12,x,8,x,600,x,sequence 1,x,0,x,10,x,600,x"
    rows = [f"P{id},{long}" + (good if id % 2 else f",{long}") for id in roster]
    proposal = propose("\n".join([header, *rows]).encode(), roster)
    pages = Pages(words_for(language), roster)
    assert_fits(pages.preview(proposal.edits, "c" * 12, 1, pages.notes(proposal)), MOST_TEXT)
    assert len(proposal.bad_rows) == 150
