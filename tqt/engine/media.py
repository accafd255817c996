"""What a game and its table say to each other about showing things and playing sounds."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tqt.engine.words import Message, term
from tqt.engine.words import gettext_noop as _

MAX_CAPTION = 1000
MOST_FILES = 40
"""Of an adventure, and also of those that are added at one table."""
MOST_BYTES = 30_000_000
"""Of all those files together."""
MOST_SOUND_BYTES = 15_000_000

EVERYBODY, TV = "", "tv"

MediaType = Literal["image/webp", "audio/mpeg", "audio/mp4", "audio/wav", "audio/flac"]
Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,64}\Z")]
Kind = Literal["handout", "card", "figure", "sound", "music"]


def to_seat(seat: str) -> str:
    return f"seat:{seat}"


class MediaFile(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    type: MediaType
    digest: Digest = ""
    size: Annotated[int, Meta(ge=0)] = 0
    data: bytes = b""
    """Only in a file. A library and a table keep it apart, under its digest."""


class Cue(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something was shown or played."""

    number: int
    """A game counts the cues of its rules, and a table those that are given by hand."""
    ref: str
    """What it was, as `Media.exhibit` takes it. With none, the music was stopped."""
    to: str = EVERYBODY
    """Or `TV`, or `to_seat(...)`."""


class Exhibit(Struct, frozen=True):
    """A thing that can be shown or played. Whoever it is shown to may know all but `label`."""

    kind: Kind
    label: Message
    """What the game master calls it."""
    title: Message | None = None
    text: Message | None = None
    file: MediaFile | None = None
    symbol: str = ""
    """The id of its drawing."""
    portrait: tuple[str, ...] | None = None
    """What art/portrait.svg makes that drawing from, if it is no bundled one."""
    values: tuple[tuple[Message, int], ...] = ()

    @property
    def is_heard(self) -> bool:
        return self.kind in ("sound", "music")

    @property
    def public(self) -> "Exhibit":
        """Labelled with words that its viewers may read."""
        unnamed = term(_("Music") if self.kind == "music" else _("A sound"))
        unnamed = unnamed if self.is_heard else term(_("A picture"))
        return replace(self, label=self.title or self.text or unnamed)
