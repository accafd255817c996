"""Nothing but a picture's pixels gets in, whichever way it comes."""

import json
import struct
import zlib
from base64 import b64encode
from io import BytesIO

import pytest
from django.urls import reverse
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from adventures import importers, library
from adventures.content import portraits
from adventures.formats import backdrops, files, pictures
from adventures.formats.errors import BadFile
from adventures.models import Picture, StoredAdventure
from tests.support.adventures.maps import paint, two_rooms
from tqt.accounts.models import Account
from tqt.dungeon.model.cards import Packed

STOWAWAY = b"<script>stowaway</script>"


@pytest.fixture(scope="module")
def mill():
    return importers.read(two_rooms(), "mill").adventure


def add_to_library(adventure):
    """Through its file. A campaign's export holds such files, and such cards."""
    read = importers.read(files.write(adventure).encode(), "file").adventure
    library.add(Account.first(), read)
    return [bytes(picture.data) for picture in Picture.objects.order_by("pk")]


def with_portrait(adventure, data):
    return replace(adventure, picture=None, cards=(Packed("sheets", "goblin", 1, {"lp": 3}, data),))


@pytest.mark.parametrize("place", ["after the end", "in the header", "after the scan"])
def test_a_backdrop_that_looks_like_ours_is_encoded_again(db, mill, place):
    ours, block = mill.picture.data, struct.pack(">H", len(STOWAWAY) + 2) + STOWAWAY
    data = {
        "after the end": ours + STOWAWAY + b"\xff\xd9",
        "in the header": ours[:5] + bytes([16 + len(STOWAWAY)]) + ours[6:20] + STOWAWAY + ours[20:],
        "after the scan": ours[:-2] + b"\xff\xfe" + block + ours[-2:],
    }[place]
    library.add(Account.first(), replace(mill, picture=replace(mill.picture, data=data)))
    assert STOWAWAY not in bytes(Picture.objects.get().data)
    assert backdrops.vetted(mill) == mill


def test_the_editor_is_sent_new_bytes_even_of_a_backdrop_that_was_kept(db, client, mill):
    # A decoder skips what is left of the scan after the last pixel.
    data = mill.picture.data[:-2] + STOWAWAY + b"\xff\xd9"
    assert add_to_library(replace(mill, picture=replace(mill.picture, data=data))) == [data]
    client.force_login(Account.first())
    sent = client.get(reverse("adventure-picture", args=[StoredAdventure.objects.get().slug]))
    assert STOWAWAY not in sent.content
    before, after = (Image.open(BytesIO(each)) for each in (mill.picture.data, sent.content))
    assert after.size == before.size
    assert max(ImageStat.Stat(ImageChops.difference(before, after)).mean) < 2


@pytest.mark.parametrize("place", ["after the end", "in its metadata"])
def test_a_portrait_in_a_file_is_encoded_again(db, mill, place):
    out, metadata = BytesIO(), place == "in its metadata"
    Image.new("RGB", (256, 256), "red").save(out, "WEBP", xmp=STOWAWAY * metadata)
    [stored] = add_to_library(with_portrait(mill, out.getvalue() + STOWAWAY * (not metadata)))
    assert STOWAWAY not in stored
    assert Image.open(BytesIO(stored)).getpixel((9, 9))[0] > 240


@pytest.mark.parametrize("opacity", [255, 99])
def test_our_own_portrait_keeps_its_name_but_a_phone_is_sent_new_bytes(db, client, mill, opacity):
    image = Image.open(BytesIO(paint((16, 16), pixels=16))).convert("RGBA")
    image.putalpha(opacity)
    ours = pictures.encode(image)
    assert add_to_library(with_portrait(mill, ours)) == [ours]
    sent = client.get(f"/compendium/portraits/{portraits.name_of(ours)}.webp").content
    assert sent != ours
    assert Image.open(BytesIO(sent)).size == (256, 256)


def test_too_many_pixels_are_refused_before_they_are_decoded(mill):
    small = paint((1, 1))
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + small[24:29]
    vast = small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
    picture = {"size": [12, 4], "data": b64encode(vast).decode()}
    own = json.dumps(json.loads(files.write(mill)) | {"picture": picture}).encode()
    for way_in in (lambda: portraits.shrink(vast), lambda: importers.read(own, "file")):
        with pytest.raises(BadFile, match="60000×60000, and the limit is 150 megapixels"):
            way_in()
