"""Files that are damaged, too large, newer, or saved again by somebody's tools."""

import json
from zipfile import ZIP_BZIP2

import pytest

from adventures.formats.errors import BadFile
from campaigns.packs import files, limits, reading
from tests.support.campaigns.packs import altered, document, rows, unzipped, with_document, zipped
from tests.support.campaigns.transfer import upload


def refusal(file):
    with pytest.raises(BadFile) as caught:
        reading.read(file)
    return str(caught.value)


def same(one, other):
    return (one.cards, one.boards, one.adventures, one.pictures) == (
        other.cards, other.boards, other.adventures, other.pictures,
    )  # fmt: skip


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_one_that_was_unzipped_edited_and_zipped_again_reads_the_same(box, encoding):
    text = json.dumps(document(box), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    entries = unzipped(box) | {files.DOCUMENT: text.encode(encoding)}
    litter = {f"__MACOSX/box/._{name.rpartition('/')[2]}": b"\0\5" for name in entries}
    again = zipped({f"box/{name}": data for name, data in entries.items()} | litter)
    assert same(reading.read(again), reading.read(box))


def test_its_text_alone_is_read_only_if_it_names_no_picture(box):
    assert "lacks one of its pictures" in refusal(unzipped(box)[files.DOCUMENT])
    bare = document(box) | {"cards": [], "adventures": [], "diagram": []}
    text = " " * 5000 + json.dumps(bare, sort_keys=True, indent=1)
    assert reading.read(text.encode()).boards == reading.read(box).boards
    assert "at line 2, column" in refusal(text.replace("[]", "[,]", 1).encode())


@pytest.mark.parametrize("path", ["/packs/", "/adventures/import/"])
def test_a_page_refuses_a_damaged_one_and_stores_nothing(box, guest, path):
    before, middle = rows(), len(box) // 2
    flipped = box[:middle] + bytes([box[middle] ^ 1]) + box[middle + 1 :]
    for file in (box[:100], box[:-30], flipped):
        assert "cut off or damaged" in upload(guest, file, path).text
    assert rows() == before


def test_a_newer_version_is_named_before_any_field_that_it_has_added(box):
    assert "newer version of tqt" in refusal(altered(box, version=2, music=[]))


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b"", "empty"),
        (b"\xff\xd8\xff\xe0 a photo", "not a tqt pack"),
        (zipped({"notes.txt": "Hello"}), "not a tqt pack"),
        (b'{"format": "tqt-adventure"}', "That is an adventure file"),
        (zipped({"campaign.json": '{"format": "tqt-campaign"}'}), "export of one campaign"),
        (zipped({files.DOCUMENT: "{}"}, ZIP_BZIP2), "zipped again in a way"),
    ],
    ids=range(6),
)
def test_another_kind_of_file_is_told_so(file, words):
    assert words in refusal(file)


CHAPTER = {"title": "One"}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"version": "1"}, "which version"),
        ({"title": "A\0"}, "U+0000"),
        ({"players": []}, "unknown field `players`"),
        ({"diagram": [CHAPTER | {"waived": True}]}, "unknown field `waived`"),
        ({"diagram": [CHAPTER | {"after": [0]}]}, "circle"),
        ({"diagram": [CHAPTER | {"after": [1]}]}, "comes from nowhere"),
        ({"diagram": [CHAPTER | {"adventure": "attic"}]}, "“attic”, which is not in it"),
        ({"diagram": [CHAPTER | {"tier": "9-z"}]}, "diagram[0].tier"),
        ({"dice": {"combat": {"skull": 1}}}, "dice are wrong"),
        ({"cards": []}, "Adventure 1 of the pack is wrong"),
        ({"cards": [], "boards": [], "adventures": [], "diagram": [], "dice": None}, "empty"),
    ],
)
def test_a_wrong_field_is_named(box, fields, words):
    assert words in refusal(altered(box, **fields))


@pytest.mark.parametrize(
    ("field", "words"), [("cards", "twice"), ("boards", "one name"), ("adventures", "repeats")]
)
def test_nothing_may_be_in_it_twice(box, field, words):
    assert words in refusal(altered(box, **{field: document(box)[field] * 2}))


def test_a_picture_must_be_the_size_that_its_adventure_says(box):
    whole = document(box)
    whole["adventures"][0]["file"]["tracing"]["size"] = [1, 1]
    assert "not the size of its map" in refusal(with_document(box, whole))


def _with_large_tracings(box):
    lair = document(box)["adventures"][0]
    lair["file"]["tracing"]["size"] = [100, 100]
    return altered(box, adventures=[lair | {"id": f"a{n}"} for n in range(11)], diagram=[])


def _with_carried_cards(box):
    whole = document(box)
    whole["adventures"][1]["file"]["cards"] = whole["cards"][:1] * 5001
    return with_document(box, whole)


def _repeated(field, times):
    return lambda box: altered(box, **{field: document(box)[field][-1:] * times})


LIMITS = {
    "60 MB": lambda box: box + bytes(limits.MOST_BYTES),
    "text is larger than the limit of 8 MB": lambda box: altered(box, about=" " * 8_000_000),
    "pictures and sounds are larger than the limit of 60 MB": lambda box: zipped(
        unzipped(box) | {f"{'0' * 64}.jpg": bytes(60_000_000)}
    ),
    "5000 files": lambda box: zipped(unzipped(box) | {str(n): "" for n in range(5000)}),
    "600000 values": lambda box: altered(box, cards=[0] * 600_000),
    "2000 cards": _repeated("cards", 2000 + 1),
    "30 boards": _repeated("boards", 31),
    "100 adventures": _repeated("adventures", 101),
    "room for 300 adventures": _repeated("diagram", 301),
    "5000 cards of their own": _with_carried_cards,
    "100000 squares": _with_large_tracings,
}


@pytest.mark.slow
@pytest.mark.parametrize("limit", LIMITS)
def test_a_limit_is_named_before_any_card_or_picture_is_looked_at(box, limit, monkeypatch):
    monkeypatch.setattr(reading, "_Pictures", None)
    assert limit in refusal(LIMITS[limit](box))
