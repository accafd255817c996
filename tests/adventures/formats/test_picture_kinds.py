"""Pictures as cameras, scanners and converters write them."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from adventures import importers
from adventures.content import portraits
from adventures.formats import backdrops
from adventures.formats.errors import BadFile
from tests.support.adventures.compendium import save, signed_in

FOLDER = Path(__file__).parent / "pictures"
RED, BLUE, GREY, BLACK = (255, 0, 0), (0, 0, 255), (128, 128, 128), (0, 0, 0)


def halves(mode, top, bottom, side=64):
    image = Image.new(mode, (side, side), top)
    image.paste(Image.new(mode, (side, side // 2), bottom), (0, side // 2))
    return image


def saved(image, format, **options):
    image.save(out := BytesIO(), format, **options)
    return out.getvalue()


def palette():
    image = halves("P", 0, 1)
    image.putpalette([*RED, *BLUE])
    return image


PLAIN = halves("RGB", RED, BLUE)
# Orientation 6, and a resolution that is written as text.
ODD_EXIF = Image.open(FOLDER / "odd-exif.jpg").info["exif"]
ON_ITS_SIDE = PLAIN.transpose(Image.Transpose.ROTATE_90)
LATER = {"save_all": True, "append_images": [halves("RGB", BLUE, RED)]}
KINDS = {
    **{
        f"odd metadata in {format}": (saved(ON_ITS_SIDE, format, exif=ODD_EXIF), RED, BLUE)
        for format in ("JPEG", "PNG", "WEBP")
    },
    **{
        f"{name} metadata in {format}": (saved(PLAIN, format, exif=exif), RED, BLUE)
        for name, exif in (("foreign", b"Exif\0\0not a header"), ("short", ODD_EXIF[:11]))
        for format in ("JPEG", "PNG", "WEBP")
    },
    **{
        f"animated {format}": (saved(PLAIN, format, **LATER), RED, BLUE)
        for format in ("GIF", "PNG", "WEBP", "MPO")
    },
    "HEIC": ((FOLDER / "on-its-side.heic").read_bytes(), RED, BLUE),
    "16 bits": (saved(halves("I;16", 0x8000, 0), "PNG"), GREY, BLACK),
    "16 bits, large": (saved(halves("I;16", 0x8000, 0, side=4200), "PNG"), GREY, BLACK),
    "16 bits, clear": (
        saved(halves("I;16", 0x8000, 0xFFFF), "PNG", transparency=0xFFFF),
        GREY,
        None,
    ),
    "1 bit": (saved(halves("1", 1, 0), "PNG"), (255, 255, 255), BLACK),
    "CMYK": (saved(halves("CMYK", (0, 255, 255, 0), (255, 255, 0, 0)), "JPEG"), RED, BLUE),
    "grey, clear": (saved(halves("LA", (128, 255), (255, 0)), "PNG"), GREY, None),
    "palette, clear": (saved(palette(), "PNG", transparency=b"\xff\0"), RED, None),
    "GIF, clear": (saved(palette(), "GIF", transparency=1), RED, None),
}
WAYS_IN = {"portrait": portraits.shrink, "floor": lambda data: backdrops.make(data, (2, 2)).data}


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_keeps_its_colours_and_stands_upright(kind, way):
    data, top, bottom = KINDS[kind]
    image = Image.open(BytesIO(WAYS_IN[way](data))).convert("RGBA")
    above, below = (image.getpixel((9, image.height * n // 4)) for n in (1, 3))
    assert above == pytest.approx((*top, 255), abs=12)
    if bottom is None and way == "portrait":
        assert below[3] == 0
    else:
        assert below == pytest.approx((*(bottom or BLACK), 255), abs=12)


@pytest.mark.parametrize("name", ["odd-exif.jpg", "grey-16-bit.png"])
def test_the_compendium_takes_an_odd_picture_as_a_portrait(db, name):
    ew = signed_in("ew")
    with (FOLDER / name).open("rb") as file:
        save(ew, "sheets/goblin", upload=file)
    stored = Image.open(BytesIO(ew.account.pictures.get().data)).convert("L")
    assert sum(stored.histogram()[:200]) > 256 * 256 / 2


def test_a_picture_of_another_format_is_refused_in_words():
    with pytest.raises(BadFile, match="no PNG, JPEG, WebP, HEIC or GIF"):
        portraits.shrink(saved(Image.new("F", (9, 9), 0.5), "TIFF"))


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from([k for k in KINDS if "large" not in k]),
    st.integers(0, 200),
    st.binary(min_size=1, max_size=3),
)
def test_a_damaged_picture_is_refused_or_shown(kind, at, noise):
    data = KINDS[kind][0]
    try:
        portrait = portraits.shrink(data[:at] + noise + data[at + len(noise) :])
    except BadFile:
        return
    assert Image.open(BytesIO(portrait)).size == (256, 256)


@pytest.mark.parametrize(
    "name", ["maps/cellar.jpg", "C:\\Maps\\cellar", "Sótano, noche.PNG", "https://maps.invalid/12"]
)
def test_a_map_that_only_names_its_picture_keeps_its_walls(name):
    document = json.loads((FOLDER / "picture-named-not-held.uvtt").read_bytes())
    imported = importers.read(json.dumps(document | {"image": name}).encode(), "cellar")
    bare = importers.read(json.dumps(document | {"image": ""}).encode(), "cellar")
    assert imported.adventure == bare.adventure
    assert imported.adventure.map[2][1:7] == imported.adventure.map[2][1] * 6 != "......"
    assert [each.what for each in imported.dropped] == [f"The picture “{name}”"]
