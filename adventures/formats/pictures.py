"""Pictures that people bring. Each is decoded and encoded again, so only its pixels are kept.

Pillow is imported where it is used, here and elsewhere, since it takes 3 MB of a server's memory.
"""

import struct
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from adventures.formats.errors import BadFile
from adventures.models import Picture
from tqt.accounts.models import Account

if TYPE_CHECKING:
    from PIL import Image

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "HEIF")
MAX_PIXELS = 150_000_000
TYPE = "image/webp"


def opened(data: bytes, formats: tuple[str, ...]) -> "Image.Image":
    """With only its header read. The caller checks its size."""
    from pi_heif import register_heif_opener
    from PIL import Image

    register_heif_opener()
    # Our own limit has a better message.
    Image.MAX_IMAGE_PIXELS = None
    return Image.open(BytesIO(data), formats=formats)


def decode(data: bytes, longest_side: int) -> "Image.Image":
    """Upright and no larger than asked, or `BadFile`."""
    from PIL import ExifTags, ImageOps

    try:
        image = opened(data, FORMATS)
        if image.width * image.height > MAX_PIXELS:
            message = _("The picture is %(width)s×%(height)s, and the limit is %(n)s megapixels.")
            size = {"width": image.width, "height": image.height}
            raise BadFile(message % {**size, "n": MAX_PIXELS // 1_000_000})
        orientation = _orientation(image)
        if image.mode.startswith("I"):
            image = _eight_bits(image)
        image.thumbnail((longest_side, longest_side))
        pixels = image.convert("RGBA")
        # Turning it writes its metadata out again, which fails on what some cameras put there.
        pixels.info.clear()
        pixels.getexif()[ExifTags.Base.Orientation] = orientation
        return ImageOps.exif_transpose(pixels)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        message = _("The picture is damaged, or is no PNG, JPEG, WebP, HEIC or GIF.")
        raise BadFile(message) from error


def _orientation(image: "Image.Image") -> int:
    """Metadata that cannot be read is no reason to refuse the pixels."""
    from PIL import ExifTags

    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, TypeError, ValueError, struct.error):
        return 1


def _eight_bits(grey: "Image.Image") -> "Image.Image":
    """Converting a 16-bit grey would clip it to white, and not scale it."""
    scaled = grey.point(lambda shade: shade / 256)
    if (clear := scaled.info.pop("transparency", None)) is None:
        return scaled.convert("L")
    narrow = scaled.convert("L")
    narrow.info["transparency"] = clear // 256
    return narrow.convert("LA")


def encode(image: "Image.Image") -> bytes:
    out = BytesIO()
    image.save(out, "WEBP", quality=80, method=2)
    return out.getvalue()


def only_pixels(webp: bytes) -> bool:
    """Whether it has nothing but what `encode` writes."""
    at, chunks = 12, []
    while at < len(webp):
        chunks.append(webp[at : at + 4])
        size = int.from_bytes(webp[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
    return at == len(webp) and chunks in ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def store(owner: Account, data: bytes) -> None:
    """Unchecked, so `data` must be in our own encoding."""
    Picture.objects.get_or_create(owner=owner, digest=digest_of(data), defaults={"data": data})


def load(owner: Account, digest: str) -> bytes | None:
    stored = Picture.objects.filter(owner=owner, digest=digest).first()
    return bytes(stored.data) if stored else None
