"""Lists as schools have them: whom each row means, and what is asked."""

import io
import zipfile
from pathlib import Path

import pytest

from bot.core.refusal import Refusal
from bot.messages.words import words_for
from bot.roster import exchange
from tests.bot.roster.test_exchange import roster_of

SAMPLES = Path(__file__).with_name("samples")
CLASS = ("Ann Lee", "Ben Smith", "José Núñez")


def told(content, names=CLASS, way=0):
    """A line for each pupil who would change, each newcomer, question and bad row."""
    roster = roster_of(*names)
    content = content.encode() if isinstance(content, str) else content
    reading = exchange.read(content, roster, words_for(), ["Helen Ward"])[way]
    lines = [f"{roster[e.person].person.name}: {e.value}" for e in reading.proposal.edits]
    for row in reading.open_rows:
        whom = "/".join(roster[id].person.name for id in row.candidates)
        levels = "".join(f": {level.value}" for level in row.levels)
        lines.append(f"{row.name}? {whom}".strip() if row.asked else f"+{row.name}{levels}")
    return lines + [why.name for why in reading.proposal.bad_rows.values()]


WORKBOOK = ["Ann Lee: times 6", "José Núñez: add 2", "+Pia Okoye: times 7"]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("classroom.csv", []),
        ("first-last.csv", ["Ann Lee: times 6", "Ben Smith: times 7"]),
        ("first-only.csv", ["Ben Smith: times 6", "Ann Lee: times 6", "Ann? Ann Lee"]),
        ("school-id.csv", ["Ben Smith: times 7", "Ann Lee: count", "+Иван Петров: times 9"]),
        ("student-name.csv", ["Ann Lee: times 6"]),
        ("surname-first.csv", ["Ann Lee: times 6", "Ben Smith: times 7", "José Núñez: times 8"]),
        ("canvas.csv", ["+Pia Okoye"]),
        ("moodle.csv", ["+Pia Okoye"]),
        ("oneroster.csv", ["+Pia Okoye"]),
        ("class.xlsx", WORKBOOK),
        ("class.xls", WORKBOOK),
        ("class.ods", WORKBOOK),
    ],
)
def test_a_schools_file(file, expected):
    assert told((SAMPLES / file).read_bytes()) == expected


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "mac_roman", "cp850"])
def test_a_surname_is_not_the_pupil_who_has_it_as_a_first_name(encoding):
    content = (SAMPLES / "surname-column.csv").read_text("cp1252").encode(encoding)
    lines = told(content, ["Martin", "Léa"])
    assert lines[1] == "Martin DURAND? Martin" and "MARTIN" in lines[0] and "Martin" not in lines[0]


@pytest.mark.parametrize(
    "text",
    [
        "Vorname;Name;Aufgabenart\nAnn;Lee;6er-Reihe",
        "Nachname;Vorname;Niveau\nLee;Ann;6",
        "Apellido(s);Nombre;Nivel\nLee;Ann;tabla del 6",
        "Élève;Niveau\nLEE Ann;table de 6",
        "№;Фамилия;Имя;Отчество;Уровень\n1;Lee;Ann;X;×6",
        "Name,Surname,Times table\nAnn,Lee,6s",
        "Name,First name,Standard\nAnn Lee,Ann,6",
        "Class:,4B\nName,Miss Ward\n\nPupil,Level\nann  lee,6\nClass average,\nTotal,1",
        "Name,Standard\nAnn,6",
        "Name,Standard\nAnn L.,6",
        "ID,Standard\nP1,6",
        "Ann Lee, times 6",
        "Lee\tAnn\tx6",
        "3\tAnn Lee\t6",
        "Autumn 2026\nAnn Lee - times 6\nPage 1 of 1",
        "Nom;Prénom du parent;Prénom usuel;Niveau\nLee;Ben;Ann;6",
        "Ann\tLee\tx6",
    ],
)
def test_headings_names_and_levels_in_many_forms(text):
    assert told(text) == ["Ann Lee: times 6"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pia, Omar, Ida", "Pia/Omar/Ida"),
        ("Pia Okoye, Omar Aziz", "Pia Okoye/Omar Aziz"),
        ("Class 4B\n1. Pia\n2. Omar\n\nMrs Hill\nHelen Ward\nTotal: 2", "Pia/Omar"),
        ("First name\tLast name\nPia\tOkoye\nOmar\tAziz", "Pia Okoye/Omar Aziz"),
        ("Okoye,Pia,pia@school.example", "Pia Okoye"),
        ("Pia,Okoye,pia@school.example", "Pia Okoye"),
        ("Okoye, Pia\nAziz, Omar", "Pia Okoye/Omar Aziz"),
        ("```\nZoe\u0308\n```", "Zoë"),
        ("Name\nOkoye, Pia", "Pia Okoye"),
        ("Pia Okoye <pia@school.example>; Omar Aziz <o@school.example>", "Pia Okoye/Omar Aziz"),
        ("17\tPia Okoye\t2017-03-02\n18\tOmar Aziz\t2017-05-09", "Pia Okoye/Omar Aziz"),
        ("Nombre,Apellido 1,Apellido 2\nEva,Ruiz,Gil", "Eva Ruiz Gil"),
        ("Nom,Prénom,Niveau\nPetit,Inès,CM1", "Inès Petit"),
        ("Name,Role\nPia,Student\nSam Hill,Non-editing teacher", "Pia"),
        ("Niamh O’Brien\nMia\nPia\n🦊", "Niamh O’Brien/Mia/Pia/🦊"),
    ],
)
def test_pasted_names(text, expected):
    assert told(text) == [f"+{name}" for name in expected.split("/")]
    assert told(text, expected.split("/")) == []


def test_two_bare_columns_can_be_read_each_way():
    ways = [told("Pia, Omar", way=way) for way in range(4)]
    assert ways == [["+Omar Pia"], ["+Pia Omar"], ["+Pia"], ["+Pia", "+Omar"]]


@pytest.mark.parametrize(
    ("rows", "names", "expected"),
    [
        (",Ann,6", ["Ann Lee", "Ann Wu"], ["Ann? Ann Lee/Ann Wu"]),
        (",Ann,", ["Ann Lee"], ["Ann? Ann Lee"]),
        (",Ann Lee,6", ["Ann"], ["Ann Lee? Ann"]),
        (",Thomas Martin,6", ["Martin Thomas"], ["Thomas Martin? Martin Thomas"]),
        (",Jan Mueller,6", ["Jan Müller"], ["Jan Mueller? Jan Müller"]),
        (",Zoe,6", ["Zoe", "Zoë"], ["Zoe? Zoe/Zoë"]),
        (",Zoë,6", ["Zoe", "Zoë"], ["Zoë: times 6"]),
        (",Sam,6\n,Sam,7", ["Sam"], ["Sam? Sam", "Sam? Sam"]),
        (",Sam,6\n,Sam,7", [], ["+Sam: times 6", "Sam?"]),
        ("P1,Zed Quinn,6", ["Ann Lee"], ["Zed Quinn? Ann Lee"]),
        ("P1,Ben,6", ["Ann", "Ben"], ["Ben? Ann/Ben"]),
        ("1,Sam,6", ["Sam", "Sam"], ["Sam? Sam/Sam"]),
        ("1,,6", ["Ann"], ["row-nobody"]),
    ],
)
def test_what_could_be_someone_else_is_asked(rows, names, expected):
    assert told(f"ID,Name,Standard\n{rows}", names) == expected


def test_two_first_names_that_are_sent_again_change_nothing():
    assert told("Pia, Omar", ["Pia", "Omar"]) == []


def test_a_surname_alone_is_asked():
    assert told("Martin,Léa,x9", ["Martin"]) == ["+Léa Martin: times 9"]
    assert told("Surname,Standard\nMartin,6", ["Martin"]) == ["Martin? Martin"]


def changed(file, part, old, new):
    out = io.BytesIO()
    with zipfile.ZipFile(SAMPLES / file) as source, zipfile.ZipFile(out, "w", 8) as target:
        for name in source.namelist():
            content = source.read(name)
            assert name != part or old in content
            target.writestr(name, content.replace(old, new, 1) if name == part else content)
    return out.getvalue()


def with_cell(column, row):
    cell = f'<row r="{row}"><c r="{column}{row}"><v>1</v></c></row></sheetData>'
    return changed("class.xlsx", "xl/worksheets/sheet1.xml", b"</sheetData>", cell.encode())


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: with_cell("A", 1001), "too-long"),
        (lambda: with_cell("XFD", 2), "too-wide"),
        (lambda: with_cell("XFD", 1048576), "too-long"),
        (lambda: with_cell("CA", 1048576), "unpacks"),
        (lambda: (SAMPLES / "last-cell.xls").read_bytes(), "unpacks"),
        (lambda: changed("class.ods", "content.xml", b"Ann", b"a" * 10**7), "unpacks"),
        (lambda: (SAMPLES / "class.xls").read_bytes()[:600], "workbook"),
    ],
)
def test_a_small_workbook_that_is_huge_inside_or_broken_is_refused(make, cause):
    content = make()
    assert len(content) < 20_000
    with pytest.raises(Refusal, match=f"file-{cause}"):
        told(content)
