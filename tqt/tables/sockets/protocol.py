"""What travels over a table's socket."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from tqt.engine.commands import Command, Refusal
from tqt.engine.dice import DiceMode
from tqt.engine.languages import Language
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.tables.tv.changes import Change

MOST_CHARACTERS = 4096
TURNED_AWAY = 4403
"""The close code that tells a page not to reconnect."""
SERVER_ERROR, RESTARTING, TRY_LATER = 1011, 1012, 1013

TOO_LONG = phrase("too-long", _("That message is longer than the limit of %(n)s characters."))
MALFORMED = phrase("malformed", _("That message could not be read: %(cause)s"))
NOT_TEXT = phrase("not-text", _("A message must be text."))

Id = Annotated[str, Meta(max_length=80)]
Coordinate = Annotated[int, Meta(ge=-9999, le=9999)]
SoundState = Literal["", "locked", "muted", "voiceless", "on"]


class _Request(Struct, frozen=True, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Ping(_Request, frozen=True):
    """The socket's heartbeat. What players call a ping is a `Point`."""

    sound: SoundState = ""
    """From the screen that speaks and plays: whether it can."""


class Point(_Request, frozen=True):
    square: tuple[Coordinate, Coordinate]


class Sound(_Request, frozen=True):
    screen: Literal["tv", "laptop", "none"] | int | None = None
    volume: Annotated[int, Meta(ge=0, le=100)] | None = None
    voice: bool | None = None
    ambience: bool | None = None
    captions: bool | None = None
    language: Literal["", Language] | None = None


class Look(_Request, frozen=True):
    selected: Id = ""


class Menu(_Request, frozen=True):
    name: Id = ""


class Section(_Request, frozen=True):
    name: Id = ""


class Preview(_Request, frozen=True):
    on: bool


class Play(_Request, frozen=True):
    command: Command
    dice: DiceMode | None = None


class Undo(_Request, frozen=True):
    at: int
    """The table's `action_count` as the screen saw it, so that two screens cannot both undo."""


class Redo(_Request, frozen=True):
    at: int


class Take(_Request, frozen=True):
    seat: Id


class Release(_Request, frozen=True):
    seat: Id


class Assign(_Request, frozen=True):
    seat: Id
    device: int | None
    bot: bool = False


class Decline(_Request, frozen=True):
    seat: Id
    device: int


class AutomateMaster(_Request, frozen=True, tag="chair"):
    automatic: bool


class Pause(_Request, frozen=True):
    on: bool


class Suggest(_Request, frozen=True):
    figure: Id = ""
    """With none, the whole turn."""


class Accept(_Request, frozen=True):
    pass


class Dismiss(_Request, frozen=True):
    pass


class Expel(_Request, frozen=True):
    device: int


class Options(_Request, frozen=True):
    dice: DiceMode | None = None
    phones_act: bool | None = None


class Show(_Request, frozen=True):
    ref: Annotated[str, Meta(max_length=200)]
    """What to show or play. With none, the music stops."""
    to: Annotated[str, Meta(max_length=100)] = ""


class TakeAway(_Request, frozen=True, tag="take-away"):
    id: Id
    withdraw: bool = False


class Steer(_Request, frozen=True):
    tv: Id
    change: Change


class Recode(_Request, frozen=True):
    pass


class PutAway(_Request, frozen=True, tag="put_away"):
    card: Id
    """The story cards before it go with it."""
    everybody: bool = False


class Earlier(_Request, frozen=True):
    skip: Annotated[int, Meta(ge=0, le=10**7)]
    """How many of the log's last lines the page has."""


class Journal(_Request, frozen=True):
    pass


Request = (
    Ping
    | Point
    | Sound
    | Look
    | Menu
    | Section
    | Preview
    | Play
    | Undo
    | Redo
    | Take
    | Release
    | Assign
    | Decline
    | AutomateMaster
    | Pause
    | Suggest
    | Accept
    | Dismiss
    | Expel
    | Options
    | Show
    | TakeAway
    | Recode
    | Steer
    | PutAway
    | Earlier
    | Journal
)


class Refused(Struct):
    code: str
    text: str
    rule: str


class EarlierLines(Struct):
    skip: int
    lines: list[str]
    more: bool


class Update(Struct, omit_defaults=True):
    reset: bool = False
    """The page must forget all that it was sent before."""
    drop: list[str] = []
    set: list[Raw] = []
    """Pairs of a parent's id and an element, which replaces its namesake or is appended."""
    edit: list[Raw] = []
    """An element's id, and an `Edit` of the text in which it was last sent."""
    unlog: int = 0
    log: list[str] = []
    earlier: EarlierLines | None = None
    journal: str = ""
    stamps: dict[str, int] = {}
    ping: str = ""
    """A square that somebody points at, as an element that the page shows for a moment."""
    refused: Refused | None = None
    done: bool = False
    """Ends the reply to this socket's own request."""


_decoder = msgspec.json.Decoder(Request)


def read(text: str | None) -> Request:
    if text is None:
        raise Refusal(NOT_TEXT())
    if len(text) > MOST_CHARACTERS:
        raise Refusal(TOO_LONG(n=MOST_CHARACTERS))
    try:
        request: Request = _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(MALFORMED(cause=str(error))) from error
    return request


def write(update: Update) -> str:
    return msgspec.json.encode(update).decode()
