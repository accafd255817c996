"""Portraits. Their names have a form of their own, so that their route can never serve a map."""

from functools import lru_cache

from django.utils.translation import gettext as _

from adventures.formats import pictures
from adventures.formats.errors import BadFile
from adventures.models import Picture
from tqt.accounts.models import Account
from tqt.dungeon.views.portraits import NAME

SIDE = 256
MOST_UPLOADED = 30_000_000
MOST_STORED = 300_000


def shrink(upload: bytes) -> bytes:
    """A square from the middle of the picture, or `BadFile`."""
    from PIL import ImageOps

    if len(upload) > MOST_UPLOADED:
        raise BadFile(_("A portrait can be %s MB at most.") % (MOST_UPLOADED // 1_000_000))
    return pictures.encode(ImageOps.fit(pictures.decode(upload, 4 * SIDE), (SIDE, SIDE)))


def vetted(data: bytes) -> bytes:
    """Checks a portrait from a file. A clean one keeps its bytes, as its name is their digest."""
    if len(data) > MOST_STORED or data[8:12] != b"WEBP":
        raise BadFile(_("A portrait in the file is too large, or is no WebP picture."))
    try:
        size = pictures.opened(data, ("WEBP",)).size
    except OSError:
        size = (0, 0)
    if size != (SIDE, SIDE):
        raise BadFile(_("A portrait in the file is damaged, or is not %s pixels square.") % SIDE)
    again = redrawn(data)
    return data if pictures.only_pixels(data) else again


@lru_cache(maxsize=128)
def redrawn(data: bytes) -> bytes:
    """What a browser is sent, so that no byte of somebody's file reaches a phone."""
    return pictures.encode(pictures.decode(data, SIDE))


def name_of(data: bytes) -> str:
    return f"p{pictures.digest_of(data)[:40]}"


def store(owner: Account, data: bytes) -> str:
    Picture.objects.get_or_create(owner=owner, digest=name_of(data), defaults={"data": data})
    return name_of(data)


def load(name: str) -> bytes | None:
    """From any account: a name cannot be guessed, and is sent only to those who may see it."""
    stored = Picture.objects.filter(digest=name).first() if NAME.fullmatch(name) else None
    return bytes(stored.data) if stored else None
