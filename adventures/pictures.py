"""Pictures that people bring. Each is decoded and encoded again, so only its pixels are kept."""

from hashlib import sha256
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from adventures.errors import BadFile
from adventures.models import Picture
from tqt.accounts.models import Account

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MAX_PIXELS = 150_000_000
TYPE = "image/webp"

# Our own limit is checked first, and with a better message.
Image.MAX_IMAGE_PIXELS = None


def decode(data: bytes, longest_side: int) -> Image.Image:
    """Upright and no larger than asked, or `BadFile`."""
    try:
        image = Image.open(BytesIO(data), formats=FORMATS)
        if image.width * image.height > MAX_PIXELS:
            message = _("The picture is %(width)s×%(height)s, and the limit is %(n)s megapixels.")
            size = {"width": image.width, "height": image.height}
            raise BadFile(message % {**size, "n": MAX_PIXELS // 1_000_000})
        image.thumbnail((longest_side, longest_side))
        return ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise BadFile(_("The picture is damaged, or is no PNG, JPEG, WebP or GIF.")) from error


def encode(image: Image.Image) -> bytes:
    out = BytesIO()
    image.save(out, "WEBP", quality=80, method=2)
    return out.getvalue()


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def store(owner: Account, data: bytes) -> None:
    """Unchecked, so `data` must be in our own encoding."""
    Picture.objects.get_or_create(owner=owner, digest=digest_of(data), defaults={"data": data})


def load(owner: Account, digest: str) -> bytes | None:
    stored = Picture.objects.filter(owner=owner, digest=digest).first()
    return bytes(stored.data) if stored else None
