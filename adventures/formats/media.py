"""The files of an adventure's handouts and sounds.

An adventure carries their data only in a file. The library keeps it among the pictures, and a
table has copies of its own.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.formats import pictures
from adventures.formats.errors import BadFile
from tqt.accounts.models import Account
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.media import MOST_BYTES, MOST_FILES, MOST_SOUND_BYTES, MediaFile, MediaType

if TYPE_CHECKING:
    from PIL import Image

MB = 1_000_000
LONGEST_SIDE = 2000
"""Pixels. It fills a TV, and a phone can zoom in on it."""
_MP3_SAMPLE = 64_000
EXTENSIONS: dict[MediaType, str] = {
    "image/webp": "webp",
    "audio/mpeg": "mp3",
    "audio/mp4": "m4a",
    "audio/wav": "wav",
    "audio/flac": "flac",
}
# As tinytag names them. Each of these plays in every browser that tqt supports.
_PLAYABLE: dict[str, MediaType] = {
    "audio/mpeg": "audio/mpeg",
    "audio/flac": "audio/flac",
    **{f'audio/mp4; codecs="mp4a.40.{aac}"': "audio/mp4" for aac in (2, 5, 29)},
    **{f'audio/wav; codecs="{pcm}"': "audio/wav" for pcm in ("1", "3", "FFFE")},
}


def of_image(image: "Image.Image") -> MediaFile:
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return _named("image/webp", pictures.encode(image))


def of_sound(data: bytes, if_unknown: str = "") -> MediaFile:
    """Judged by its contents alone. Raises `BadFile`."""
    from tinytag import TinyTag, TinyTagException

    if len(data) > MOST_SOUND_BYTES:
        raise BadFile(_("A sound can be %s MB at most.") % (MOST_SOUND_BYTES // MB))
    body = _after_id3(data)
    # tinytag searches a whole MP3 for anything like a frame, and finds a few in any file.
    sample = body[:_MP3_SAMPLE] if body.startswith(b"\xff") else None
    unknown = BadFile(
        if_unknown or _("That file is damaged, or is no MP3, M4A, WAV or FLAC sound.")
    )
    try:
        found = TinyTag.get(file_obj=BytesIO(sample or body), tags=False)
    except TinyTagException as error:
        raise unknown from error
    if sample and (found.duration or 0) * (found.bitrate or 0) * 1000 / 8 < len(sample) / 2:
        raise unknown
    # An M4A that was written in fragments, as recorders do, does not say how long it is.
    if not (found.samplerate and (found.duration or b"moof" in body)):
        raise BadFile(_("That file is damaged, or holds no sound."))
    if found.mime_type not in _PLAYABLE:
        raise BadFile(_("Some phones and TVs cannot play that kind of sound. Save it as an MP3."))
    return _named(_PLAYABLE[found.mime_type], data)


def _after_id3(data: bytes) -> bytes:
    """Without the tags at its start, which may hold a large picture, and their padding."""
    for _tag in range(4):
        if not data.startswith(b"ID3"):
            break
        size = sum(byte << 7 * place for place, byte in enumerate(reversed(data[6:10])))
        data = data[10 + size :]
    stripped = data.lstrip(b"\0")
    return b"" if data.startswith(b"ID3") else stripped if stripped[:1] == b"\xff" else data


def check_room(files: Iterable[MediaFile]) -> None:
    """Raises `BadFile` if one adventure or table may not have all of these."""
    sizes = [each.size for each in files]
    if len(sizes) > MOST_FILES:
        raise BadFile(_("The limit is %s pictures and sounds. Delete one first.") % MOST_FILES)
    if sum(sizes) > MOST_BYTES:
        message = _("Pictures and sounds can take %s MB in all, and these would take more.")
        raise BadFile(message % (MOST_BYTES // MB))


def of(adventure: Adventure) -> list[MediaFile]:
    return [each.file for each in adventure.media if each.file]


def name_of(file: MediaFile) -> str:
    return f"{file.digest}.{EXTENSIONS[file.type]}"


def vetted(adventure: Adventure) -> Adventure:
    """With the files of somebody's adventure checked. One that it only names is left out."""
    check_room(replace(each, size=len(each.data)) for each in of(adventure))
    return with_each(adventure, lambda each: vetted_file(each) if each.data else None)


def vetted_file(file: MediaFile) -> MediaFile:
    """One that we wrote stays as it is. Raises `BadFile`."""
    if file.type != "image/webp":
        return of_sound(file.data)
    # If its header cannot be read, decoding says so.
    with suppress(OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        if max(pictures.opened(file.data, pictures.FORMATS).size) > LONGEST_SIDE:
            raise BadFile(_("A handout in a file can be %s pixels a side at most.") % LONGEST_SIDE)
    image = pictures.decode(file.data, LONGEST_SIDE)
    is_ours = file.data[8:12] == b"WEBP" and pictures.only_pixels(file.data)
    return _named("image/webp", file.data) if is_ours else of_image(image)


def bare(adventure: Adventure) -> Adventure:
    """As the library and a table hold it."""
    return with_each(adventure, lambda file: replace(file, data=b""))


def stow(owner: Account, adventure: Adventure) -> Adventure:
    """Store the files that it carries, and return it bare."""
    return with_each(adventure, lambda each: store(owner, vetted_file(each)) if each.data else each)


def store(owner: Account, file: MediaFile) -> MediaFile:
    """Store one that has been checked, and return it bare."""
    pictures.store(owner, file.data)
    return replace(file, data=b"")


def whole(owner: Account, adventure: Adventure) -> Adventure:
    """With its files' data, so that it no longer depends on the library."""
    return filled(adventure, lambda digest: pictures.load(owner, digest))


def filled(adventure: Adventure, load: Callable[[str], bytes | None]) -> Adventure:
    """With the data that `load` has for each digest. A file that it lacks is left out."""

    def loaded(file: MediaFile) -> MediaFile | None:
        data = file.data or load(file.digest)
        return replace(file, data=data) if data else None

    return with_each(adventure, loaded)


def with_each(adventure: Adventure, change: Callable[[MediaFile], MediaFile | None]) -> Adventure:
    if not of(adventure):
        return adventure
    handouts = tuple(replace(h, file=h.file and change(h.file)) for h in adventure.handouts)
    sounds = tuple(replace(s, file=s.file and change(s.file)) for s in adventure.sounds)
    return replace(adventure, handouts=handouts, sounds=sounds)


def _named(type: MediaType, data: bytes) -> MediaFile:
    return MediaFile(type, pictures.digest_of(data), len(data), data)
