"""Telling the format, forgiving the encoding and refusing the rest."""

import codecs
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adventures import importers
from adventures.importers import MAX_BYTES, BadFile
from adventures.importers.heroscribe import pieces
from tests.support.adventures.quests import (
    CELLAR,
    FIRST,
    WELL,
    begin,
    dark,
    piece,
    play,
    quest,
    xml,
)

OWN = FIRST.read_bytes()
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "windows-1252": lambda text: text.encode("cp1252"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16-unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32-unmarked": lambda text: text.encode("utf-32-be"),
    "blank-lines": lambda text: f"\n\n{text}\n\x1a".encode(),
    "no-break-spaces": lambda text: text.replace("chest holds", "chest\xa0holds").encode(),
    "decimal-points": lambda text: text.replace("[7, 3]", "[7.0, 3.00]").encode(),
    "misdeclared": lambda text: text.replace('"1.0"?>', '"1.0" encoding="UTF-16"?>').encode(),
}


@pytest.mark.parametrize("path", [CELLAR, WELL, FIRST], ids=["heroscribe", "onepage", "own"])
@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(path, way):
    text = path.read_text(encoding="utf-8").replace("Bell", "Bèll’s")
    assert importers.read(SAVED[way](text), "QUEST.TXT") == importers.read(text.encode(), path.name)


@pytest.mark.parametrize(
    ("declared", "saved", "title"),
    [
        ("windows-1251", "cp1251", "Склеп"),
        ("ISO-8859-2", "iso8859-2", "Łódź"),
        ("Shift_JIS", "shift_jis", "地下室"),
        ("ISO-8859-1", "cp1252", "“Œuvre”"),
        ("ISO-8859-1", "utf-8", "Muñeca"),
        ("UTF-8", "cp1252", "Muñeca"),
        ("UTF-16", "cp1252", "Muñeca"),
        ("nonsense", "cp1252", "Muñeca"),
    ],
)
def test_a_declared_encoding_is_honoured_if_it_fits(declared, saved, title):
    text = f'<?xml version="1.0" encoding="{declared}"?>' + xml(header=f'name="{title}"').decode()
    assert importers.read(text.encode(saved), "").adventure.title == title


@pytest.mark.parametrize("saved", ["utf-8", "cp1252"])
@pytest.mark.parametrize("title", ["Muñeca", "nº 3", "½", "più"])
def test_one_accent_far_into_a_file_is_read_rightly(saved, title):
    text = OWN.decode().replace("The Stolen Bell", title).replace("{", "{" + " " * 400_000, 1)
    assert importers.read(text.encode(saved), "").adventure.title == title


def test_our_own_file_is_counted_and_unchanged():
    imported = importers.read(OWN, "0-a.json")
    assert imported.placed["monsters"] == OWN.count(b'"kind"') - imported.placed["props"] > 0
    assert (imported.dropped, imported.changed) == ([], [])


BAD = {
    "is empty": b" \n",
    "neither a HeroScribe": b"Dear diary",
    "binary data": b"PK\x03\x04\x00\x00",
    "damaged": codecs.BOM_UTF16_LE + b"<\x00\x00\xd8",
    "begins with <html>": b"<!DOCTYPE html><html><p>Not found<br></html>",
    "cut short at line 14": b"\n".join(CELLAR.read_bytes().split(b"\n")[:14]),
    "invalid character": xml(header='name="&#xD800;"'),
    "undefined entity": xml(after="<note>&secret;</note>"),
    "own DTD": b'<!DOCTYPE quest [<!ENTITY a "b">]>' + xml(),
    "never loaded": b'<!DOCTYPE quest [<!ATTLIST quest name CDATA "b">]>' + xml(header=""),
    "50 levels": xml(after="<b>" * 60),
    "50000 elements": xml(after="<b/>" * 50_000),
    "10000 pieces": xml(*[dark(1, 1)] * 10_001),
    "has no board": b"<quest/>",
    "104×19 squares, and the limit is 100": xml(after="<board/>" * 3, header='width="4"'),
    "200000 attributes": xml(after="<!--%s-->" % ("=" * 200_000)),
    "limit of 1000000 characters": xml(header=f'region="{"a" * 1_000_000}"'),
    "300000 values": b"[%s1]" % (b"1," * 300_001),
    "limit is 50 levels": b"[" * 51 + b"]" * 51,
    "no room for a party": xml(dark(1, 1, 26, 19)),
    "<speech> has 20001 characters": xml(after=f"<speech>{'a' * 20_001}</speech>"),
    "not a tqt adventure": b'{"name": "package"}',
    "JSON is broken": OWN[:900],
    "nested far too deeply": b"[" * 100_000,
    "version 3 of the format": b'{"format": "tqt-adventure", "version": 3, "map": {}}',
    "no version 0": OWN.replace(b'"version": 1', b'"version": 0'),
    "given twice": OWN.replace(b'"version": 1', b'"version": 1, "doors": []'),
    "unknown field `tilte`": OWN.replace(b'"title"', b'"tilte"'),
    "got `float`": OWN.replace(b"[7, 3]", b"[NaN, 3]"),
    "far too large": OWN.replace(b"[7, 3]", b"[%s, 3]" % (b"9" * 5000)),
    "U+D800": OWN.replace(b"Stolen", rb"\ud800"),
    "U+0000": OWN.replace(b"Stolen", rb"\u0000"),
    "field of the adventure is wrong": OWN.replace(b'"title"', rb'"\ud800"'),
    "monsters[0].kind is “dragon”": OWN.replace(b'"rat"', b'"dragon"'),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_in_one_line_that_names_the_cause(cause):
    with pytest.raises(BadFile) as refusal:
        importers.read(BAD[cause], "quest.xml")
    assert cause in str(refusal.value)
    assert str(refusal.value).isprintable()


def test_a_file_may_reach_the_limit_but_not_pass_it():
    full = xml().ljust(MAX_BYTES)
    assert importers.read(full, "").adventure.title == "Test"
    with pytest.raises(BadFile, match="limit of 60 MB"):
        importers.read(full + b" ", "")


def test_the_dtd_that_a_file_names_is_not_loaded(tmp_path):
    dtd = tmp_path / "quest.dtd"
    dtd.write_text('<!ATTLIST quest name CDATA "From the DTD">')
    data = f'<!DOCTYPE quest SYSTEM "{dtd.as_uri()}">'.encode() + xml(header="")
    assert importers.read(data, "plain.xml").adventure.title == "plain"


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from([CELLAR.read_bytes(), WELL.read_bytes(), OWN]),
    st.floats(0, 1),
    st.binary(max_size=4),
)
def test_a_damaged_file_is_refused_or_can_be_started(data, where, noise):
    at = int(where * len(data))
    with suppress(BadFile):
        adventure = importers.read(data[:at] + noise + data[at + 1 :], "quest").adventure
        assert len(begin(adventure).state.party) == 8


PIECES = st.tuples(
    st.sampled_from(pieces.ALL),
    st.integers(-1, 9),
    st.integers(-1, 9),
    st.sampled_from(["downward", "upward", "leftward", "rightward"]),
)


@pytest.mark.slow
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(PIECES, min_size=20, max_size=60), st.integers(1, 8), st.integers(1, 8))
def test_any_heap_of_pieces_is_accounted_for_and_plays(heap, x, y):
    imported = quest(dark(x, y, 3, 3), *(piece(each.id, *place) for each, *place in heap))
    for kind, placed in imported.placed.items():
        dropped = sum(each.kind == kind for each in imported.dropped)
        assert placed + dropped == sum(each.counted == kind for each, *_ in heap)
    assert play(begin(imported.adventure), 10).state.round >= 1
