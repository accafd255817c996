"""Files as people save them, files past the limits, and damaged files."""

import re
from functools import cache
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adventures.formats.errors import BadFile
from adventures.spreadsheets import limits, tables
from tests.support.adventures.compendium import signed_in
from tests.support.adventures.spreadsheets import MONSTERS, as_csv, boxes, bring_in, plan_of
from tests.support.adventures.workbook import box_sheets, workbook
from tests.support.costs import cost_of
from tests.support.fuzz import ODD_TEXTS, fuzzing, scratched
from tqt.dungeon.content import bundled

ROWS = [*MONSTERS, ["Niño del Pantano", "henchman", 1, 1, 4, 1, 1]]
HEADER, *BODY = ROWS
TEXT = as_csv(*ROWS).decode()
SPANISH = ["NOMBRE", "tipo", "Ataque", "Defensa", "Movimiento", "PV", "Puntos de mente"]
SHEET = "xl/worksheets/sheet1.xml"


def outcome(data):
    plan = plan_of(bundled(), data)
    return [str(each) for each in plan.faults], [(c.name, c.kind, c.cells) for c in plan.changes]


def repacked(data, change):
    file = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(ZipInfo(name), change(name, old.read(name)), ZIP_DEFLATED, 1)
    return file.getvalue()


def with_rows(xml):
    more = xml.encode() + b"</sheetData>"
    return repacked(workbook({"Box": ROWS}), lambda _name, old: old.replace(b"</sheetData>", more))


SAVED = {
    "semicolons": lambda: as_csv(*ROWS, separator=";"),
    "tabs in UTF-16": lambda: as_csv(*ROWS, separator="\t").decode().encode("utf-16"),
    "Windows-1252": lambda: TEXT.encode("cp1252"),
    "a mark and sep=": lambda: ("sep=;\r\n" + TEXT.replace(",", ";")).encode("utf-8-sig"),
    "old Mac lines": lambda: TEXT.replace("\r\n", "\r").encode(),
    "spaces": lambda: TEXT.replace(",", " , ").encode(),
    "Spanish": lambda: as_csv(SPANISH, *BODY).replace(b"henchman", b"Esbirro"),
    "a title": lambda: as_csv(["Our box, at last"], ["Name"], [], *ROWS, separator=";"),
    "empty rows": lambda: as_csv([], HEADER, [""] * 9, *BODY[:2], [], HEADER, *BODY[2:]),
    "columns reversed": lambda: as_csv(*(["", *row[::-1]] for row in ROWS)),
    "decimals": lambda: TEXT.replace(",10,", ',"10,0",').encode(),
    "a workbook": lambda: workbook({"Sheet1": ROWS, "Sheet2": []}, title=None),
    "a workbook with a title": lambda: workbook({"Hoja1": ROWS}, title="Box"),
    "a last row with a style": lambda: with_rows(
        '<row r="1048576"><c r="XFD1048576" s="0"/></row>'
    ),
    "a formula's result": lambda: repacked(
        workbook({"Box": ROWS}), lambda _n, xml: xml.replace(b"<v>10</v>", b"<f>5*2</f><v>10</v>")
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    faults, changes = outcome(SAVED[how]())
    assert (faults, changes) == outcome(as_csv(*ROWS))
    assert [name for name, *_rest in changes] == [row[0] for row in BODY]


@pytest.mark.slow
@pytest.mark.parametrize("text", ["=1+1", "+1 die", "-1 die", "@home"])
def test_text_like_a_formula_stays_text(text):
    rows = [["Name", "Kind", "Text"], [text, "ability", text]]
    for data in (as_csv(*rows), workbook({"Box": rows})):
        [change] = plan_of(bundled(), data).changes
        assert (change.card.name, change.card.text) == (text, text)


CELL = '<c t="inlineStr"><is><t>{}</t></is></c>'
REFUSED = {
    "is empty": lambda: b" \n",
    "neither an XLSX workbook nor CSV": lambda: bytes(range(256)) * 9,
    "Save it as XLSX or CSV": lambda: b"\xd0\xcf\x11\xe0" + bytes(99),
    "is damaged": lambda: workbook({"Box": ROWS})[:-300],
    "Row 2 has a quotation mark": lambda: b'Name,LP\n"Orc,2\nGoblin,3\n',
    "limit of 5 MB": lambda: b"x" * (limits.MOST_BYTES + 1),
    "limit of 3000 rows": lambda: as_csv(HEADER, *BODY * 800),
    "than the limit of 3000 rows": lambda: with_rows(f"<row>{CELL.format('Orc')}</row>" * 50_000),
    "limit of 200 columns": lambda: as_csv(HEADER, ["x"] * 300),
    "Row 9 has more than": lambda: with_rows('<row r="9"><c r="XFD9"><v>1</v></c></row>'),
    "limit of 32767 characters": lambda: as_csv(HEADER, ["x" * 40_000]),
    "limit of 2000000 characters": lambda: with_rows(
        f"<row>{CELL.format('x' * 30_000)}</row>" * 70
    ),
    "Unpacked": lambda: with_rows(" " * limits.MOST_UNPACKED),
    "limit for cells": lambda: with_rows("<row/>" * 1_100_000),
    "limit of 50 sheets": lambda: workbook({f"S{n}": [] for n in range(51)}),
    "not an XLSX workbook": lambda: repacked(
        workbook({"Box": ROWS}),
        lambda name, xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' * (name == SHEET) + xml,
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_is_refused_with_its_cause(cause):
    with pytest.raises(BadFile, match=cause):
        tables.sheets_in(REFUSED[cause]())


@cache
def undated_workbook():
    """The same bytes on every run."""
    time = rb"\d{4}-[\d-]+T[\d:]+"
    return repacked(workbook({"Box": ROWS}), lambda _n, x: re.sub(time, b"2020-01-01T00:00:00", x))


def assert_clean(data):
    """It is refused with a reason, or all its cards pass the checks of a save."""
    try:
        plan = plan_of(bundled(), data)
    except BadFile as refusal:
        assert str(refusal)
    else:
        assert all(str(each).encode() for each in plan.faults)
        assert not (plan.faults and plan.changes)


SMALL = {name: rows[:2] + rows[-2:] for name, rows in box_sheets().items()}
PIECES = [*ODD_TEXTS[:3], *ODD_TEXTS[4:], *'();:,"#“\n', "Then", "Who", "Lose LP", "yes", "7", "()"]


@pytest.mark.slow
@fuzzing(150)
@given(st.data())
def test_damaged_cells_are_refused_cleanly(data):
    title = data.draw(st.sampled_from(["Abilities", "Abilities", *SMALL]))
    rows = [["" if cell is None else str(cell) for cell in row] for row in SMALL[title]]
    rows = [["Kind", *rows[0]], *([title, *row] for row in rows[1:])]
    words = st.sampled_from([*PIECES, *(cell for row in rows for cell in row)])
    for _change in range(data.draw(st.integers(1, 3))):
        row = data.draw(st.sampled_from(rows[::-1]))
        n = data.draw(st.sampled_from(sorted(range(len(row)), key=lambda n: -len(row[n]))))
        start = data.draw(st.integers(0, len(row[n])))
        end = data.draw(st.integers(start, len(row[n])))
        row[n] = row[n][:start] + data.draw(words) + row[n][end:]
    assert_clean(as_csv(*rows))


@pytest.mark.slow
@fuzzing(150)
@given(st.data())
def test_damaged_files_are_refused_cleanly(data):
    book = undated_workbook()
    part = data.draw(st.sampled_from([SHEET, "csv", "zip", *ZipFile(BytesIO(book)).namelist()]))
    if part in ("csv", "zip"):
        assert_clean(scratched(data, as_csv(*ROWS) if part == "csv" else book))
    else:
        assert_clean(
            repacked(book, lambda name, xml: scratched(data, xml) if name == part else xml)
        )


@pytest.mark.slow
def test_ten_boxes_cost_no_more_than_ten_times_one(db):
    plan_of(bundled(), boxes(1, "xlsx"))
    one, ten = (cost_of(bring_in, signed_in(f"ew{n}").account, boxes(n, "xlsx")) for n in (1, 10))
    assert (len(one[0].added), len(ten[0].added)) == (140, 1400)
    assert ten[1] <= 10 * one[1]
    assert ten[2] <= 10 * one[2]


@pytest.mark.slow
def test_reading_a_csv_file_costs_no_more_than_its_size():
    """Once the rows are read, both formats go the same way."""

    def read(data):
        return tables.rows_of(tables.sheets_in(data))[0]

    read(boxes(1, "csv"))
    one, ten = (cost_of(read, boxes(n, "csv")) for n in (1, 10))
    assert (len(one[0]), len(ten[0])) == (140, 1400)
    # Row numbers past 256 are objects of their own.
    assert ten[1] <= 10 * one[1]
    assert ten[2] <= 11 * one[2]
