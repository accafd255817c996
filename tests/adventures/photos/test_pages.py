"""Reading pictures and PDFs, and making a draft of one."""

import json
import struct
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from adventures import importers, library
from adventures.formats import files
from adventures.formats.errors import BadFile
from adventures.models import Photo, StoredAdventure
from adventures.photos import pages
from tests.support.adventures.pages import clean_map, pdf
from tests.support.fuzz import fuzzing, scratched
from tqt.accounts.models import Account

HEIC = (Path(__file__).parents[1] / "formats/pictures/on-its-side.heic").read_bytes()


def run(tmp_path, data, *options, name="cellar-12x8.jpg"):
    (tmp_path / name).write_bytes(data)
    call_command("import", tmp_path / name, *options)


def test_a_picture_becomes_a_draft_with_a_tracing_and_keeps_its_page(db, tmp_path, capsys):
    run(tmp_path, clean_map(format="JPEG"), "--json")
    assert json.loads(capsys.readouterr().out) == {
        "id": "cellar-12x8",
        "title": "cellar-12x8",
        "width": 12,
        "height": 8,
        "placed": {"doors": 0, "secret_doors": 0, "monsters": 0, "traps": 0, "props": 0},
        "dropped": [],
    }
    adventure = files.read(StoredAdventure.objects.get().source)
    assert (adventure.picture, adventure.tracing.size) == (None, (12, 8))
    assert Photo.objects.get().cuts == adventure.tracing.digest
    assert "cellar-12x8" not in [entry.id for entry in library.playable(Account.first())]


def test_a_draft_that_is_written_out_imports_with_its_tracing(db, tmp_path):
    run(tmp_path, clean_map(), "--out", tmp_path / "out.json")
    written = (tmp_path / "out.json").read_bytes()
    tracing = files.read(written.decode()).tracing
    assert Image.open(BytesIO(tracing.data)).size == (12 * 64, 8 * 64)
    assert importers.read(written, "out").adventure.tracing == tracing


@pytest.mark.slow
@pytest.mark.parametrize("format", ["PNG", "WEBP", "PDF"])
def test_each_format_gives_the_same_grid_with_no_size_in_its_name(format):
    adventure = importers.read(clean_map(format=format), "map").adventure
    assert (adventure.width, adventure.height) == (12, 8)


def test_a_phones_heic_is_imported():
    assert importers.read(HEIC, "IMG 2x3.HEIC").adventure.tracing.size == (2, 3)


def test_the_chosen_page_of_a_pdf_comes_with_its_text():
    page = pages.read(pdf("Contents", "A. The chest is empty."), 2)
    assert (page.text, page.pages) == ("A. The chest is empty.", 2)
    assert page.image.convert("L").getextrema() == (0, 255)


def huge_png():
    header = b"IHDR" + struct.pack(">IIBBBBB", 20_000, 20_000, 1, 0, 0, 0, 0)
    chunk = struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))
    return b"\x89PNG\r\n\x1a\n" + chunk + b"\0\0\0\0IDAT"


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (pdf("One"), ["--page", "3"], "no page 3. Its last page is 1"),
        (pdf("One")[:40], [], "PDF is damaged"),
        (clean_map(), ["--page", "2"], "Only a PDF has pages"),
        (b"{}", ["--page", "2"], "Only a PDF has pages"),
        (clean_map(), ["--map", "Orc=ogre"], "Orc"),
        (clean_map()[:200], [], "picture is damaged"),
        (HEIC[:500], [], "picture is damaged"),
        (huge_png(), [], "the limit is 150 megapixels"),
    ],
    ids=range(8),
)
def test_a_bad_picture_is_refused_with_its_cause(db, tmp_path, data, options, cause):
    with pytest.raises(CommandError, match=cause):
        run(tmp_path, data, *options)
    assert not StoredAdventure.objects.exists()


def test_a_page_that_takes_too_long_to_draw_is_given_up(monkeypatch):
    monkeypatch.setattr(pages, "PDF_SECONDS", 0)
    with pytest.raises(BadFile, match="limit of 0 seconds"):
        pages.read(pdf("One"))


@pytest.mark.slow
@fuzzing(60)
@given(st.data())
def test_a_damaged_picture_or_pdf_is_refused_or_makes_a_draft(data):
    samples = [HEIC, pdf("One"), *(clean_map(format=each) for each in ("PNG", "JPEG", "WEBP"))]
    file = scratched(data, samples[data.draw(st.integers(0, len(samples) - 1))])
    try:
        adventure = importers.read(file, "scratched").adventure
    except BadFile:
        return
    assert adventure.tracing.size == (adventure.width, adventure.height)
