"""The form that brings in a handout's picture or a sound: in the editor, or at a table."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from adventures.formats import media
from adventures.photos import pages, uploads
from tqt.engine.media import MAX_CAPTION, MOST_BYTES, MOST_FILES, MOST_SOUND_BYTES, MediaFile

ACCEPTED_SOUNDS = "audio/*,.mp3,.m4a,.wav,.flac"
# An M4A begins as a HEIC does, and only the brand that follows tells them apart.
_PICTURE_BRANDS = (b"hei", b"hev", b"mif", b"msf", b"avi")


def posted(request: HttpRequest) -> MediaFile:
    """A picture or a sound, whichever its contents are. Raises `BadFile`."""
    data, _name, page = uploads.posted_file(request)
    is_box = data[4:8] == b"ftyp"
    if data[8:11] in _PICTURE_BRANDS if is_box else pages.recognises(data) or not data:
        return media.of_image(pages.read(data, page).image)
    neither = _(
        "That file is damaged, or is no MP3, M4A, WAV or FLAC sound, "
        "and no JPEG, PNG, WebP, HEIC or PDF picture."
    )
    return media.of_sound(data, neither)


def limits() -> dict[str, object]:
    """What a page needs to state the limits, and to refuse a file before it sends it."""
    text = _(
        "A picture can be a JPEG, PNG, WebP, HEIC or PDF of up to %(picture)s MB, and is made "
        "smaller. A sound can be an MP3, M4A, WAV or FLAC of up to %(sound)s MB. "
        "The limit is %(files)s files, and %(all)s MB in all."
    )
    sizes = {"picture": pages.MAX_BYTES, "sound": MOST_SOUND_BYTES, "all": MOST_BYTES}
    megabytes = {name: size // media.MB for name, size in sizes.items()}
    return {
        "text": text % {"files": MOST_FILES, **megabytes},
        "pictures": uploads.ACCEPTED,
        "sounds": ACCEPTED_SOUNDS,
        "caption": MAX_CAPTION,
        "upload_bytes": str(pages.MAX_BYTES),
        "too_large": _("The file is larger than the limit of %s MB.") % megabytes["picture"],
        "sound_bytes": str(MOST_SOUND_BYTES),
        "sound_too_large": _("A sound can be %s MB at most.") % megabytes["sound"],
    }
