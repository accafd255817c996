"""What happened, as data, with its audience fixed at that moment."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tqt.engine.seats import Viewer
from tqt.engine.words import Message

Audience = tuple[str, ...] | None
"""The seats that may learn of an event; None is everybody."""

WHISPER = "whisper"
"""The tone of a line that is meant for one seat's phone, and so needs that seat to have one."""


class OnCard(Struct, frozen=True, omit_defaults=True):
    """How a line is shown on a story card, which stays on every screen until it is put away."""

    kind: Literal["text", "so-far", "villain", "achieved", "failed", "new"] = "text"
    title: Message | None = None
    token: str = ""
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,12}\Z")] = ""
    """Given when it is stored."""

    @property
    def is_long(self) -> bool:
        return self.kind in ("text", "so-far")


class Event(Struct, frozen=True, omit_defaults=True):
    message: Message
    rule: str = ""
    tone: str = ""
    """How the log dresses the line, such as "wound" or "story"."""
    audience: Audience = None
    faces: tuple[str, ...] = ()
    detail: Message | None = None
    roll: str = ""
    """The key of the roll, if a die can be struck from it."""
    indelible: bool = False
    """Stays in the log when its command is undone."""
    tapped_from: tuple[str, ...] = ()
    """If people tapped in `faces` from real dice: all the faces that such a die has."""
    card: OnCard | None = None

    def reaches(self, viewer: Viewer) -> bool:
        return self.audience is None or not viewer.seats.isdisjoint(self.audience)
