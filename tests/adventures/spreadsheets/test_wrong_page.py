"""A file that is brought to the wrong page is sent to the right one."""

import pytest

from adventures import importers
from adventures.formats import files
from adventures.formats.errors import BadFile
from adventures.spreadsheets import limits, tables
from campaigns.packs import files as pack_files
from tests.support.adventures.compendium import photo
from tests.support.adventures.spreadsheets import MONSTERS, as_csv, plan_of
from tests.support.adventures.workbook import workbook
from tqt.dungeon.content import bundled


def pack():
    return pack_files.write({"format": "tqt-pack", "version": 1}, {})


OTHERS = {
    "a pack": (pack, "under Packs"),
    "a large pack": (lambda: pack()[:80] + bytes(limits.MOST_BYTES), "under Packs"),
    "a bare pack": (lambda: b'{"format": "tqt-pack", "version": 1}', "under Packs"),
    "an adventure": (lambda: b'{\n"format": "%s"\n}' % files.FORMAT.encode(), "to the library"),
    "a quest": (lambda: b'<quest name="Cellar"/>', "to the library"),
    "a picture": (lambda: photo().read(), "in the library"),
}
CARDS = {
    "a workbook": lambda: workbook({"Box": MONSTERS}),
    "CSV": lambda: as_csv(*MONSTERS),
    "a title": lambda: as_csv(["Caja"], ["PV", "NOMBRE"], [1, "Niño"], separator=";"),
    "UTF-16": lambda: as_csv(*MONSTERS, separator="\t").decode().encode("utf-16"),
}


@pytest.mark.parametrize("what", OTHERS)
def test_another_file_is_no_spreadsheet(what):
    make, place = OTHERS[what]
    with pytest.raises(BadFile, match=place):
        tables.sheets_in(make())


@pytest.mark.parametrize("what", CARDS)
def test_a_spreadsheet_is_no_quest_and_no_pack(what):
    for read in (lambda data: importers.read(data, "box"), pack_files.read):
        with pytest.raises(BadFile, match=r"Spreadsheet in the Compendium.*tqt cards import"):
            read(CARDS[what]())


def test_a_card_may_speak_of_another_file():
    assert plan_of(bundled(), as_csv(["Name", "Text"], ["Orc", "<quest giver>"])).changes
