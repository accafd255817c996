"""What is wrong with an adventure's handouts and sounds, or missing from them."""

from collections.abc import Iterator

from tqt.dungeon.model.adventure import Adventure
from tqt.engine.media import MOST_BYTES, MOST_FILES
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

TOO_MUCH = phrase(
    "check.too-much-media",
    _("Its handouts and sounds pass the limit of %(files)s files, or of %(megabytes)s MB in all."),
)
WRONG_KIND = phrase(
    "check.wrong-media", _("%(where)s: a handout needs a picture, and a sound needs a sound file.")
)
NO_FILE = phrase("ineffective.no-file", _("%(where)s has no file, so nothing will be heard."))
BLANK = phrase("ineffective.blank-handout", _("%(where)s has neither a picture nor a caption."))
NO_CAPTION = phrase(
    "ineffective.no-caption", _("%(where)s has no caption for those who cannot see or hear it.")
)


def sizes(adventure: Adventure) -> Iterator[Message]:
    """Duplicating and pasting can pass the limits as well as uploading."""
    files = [each.file for each in adventure.media if each.file]
    if len(files) > MOST_FILES or sum(len(f.data) or f.size for f in files) > MOST_BYTES:
        yield TOO_MUCH(files=MOST_FILES, megabytes=MOST_BYTES // 1_000_000)


def faults(adventure: Adventure) -> Iterator[Message]:
    for field, type in (("handouts", "image/"), ("sounds", "audio/")):
        for i, each in enumerate(getattr(adventure, field)):
            if each.file and not each.file.type.startswith(type):
                yield WRONG_KIND(where=f"{field}[{i}]")


def remarks(adventure: Adventure) -> Iterator[Message]:
    for i, handout in enumerate(adventure.handouts):
        if not handout.caption.strip():
            yield (NO_CAPTION if handout.file else BLANK)(where=f"handouts[{i}]")
    for i, sound in enumerate(adventure.sounds):
        if not (sound.file and sound.caption.strip()):
            yield (NO_CAPTION if sound.file else NO_FILE)(where=f"sounds[{i}]")
