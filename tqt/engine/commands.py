"""What a seat may do, what it asks to do, and why it may be refused."""

from collections.abc import Collection, Mapping

from msgspec import Struct

from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

Square = tuple[int, int]
Value = str | int

ANSWER = "answer"
CANCEL = "cancel"
STRIKE = "strike"
"""Takes one die, by position, out of the last action's roll with that key."""
REAIM = "reaim"

NOT_A_CHOICE = phrase("not-a-choice", _("That is not one of the choices on offer."))
ONE_CHIP = phrase("one-chip", _("Only one of these can be ticked: %(chips)s."))


class Reason(Struct, frozen=True):
    message: Message
    rule: str = ""

    @property
    def code(self) -> str:
        return self.message.key


class Refusal(Exception):
    """A command that was not carried out. Nothing has changed."""

    def __init__(self, message: Message, rule: str = "") -> None:
        super().__init__(message.key)
        self.reason = Reason(message, rule)


class Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Takes up the offer `verb` on `subject`, or answers the prompt whose key is `subject`."""

    verb: str
    subject: str = ""
    stamp: int = 0
    """The seat's stamp when the offer was seen. An older one makes the command stale."""
    square: Square | None = None
    value: Value | None = None
    faces: tuple[str, ...] | None = None
    chips: tuple[str, ...] = ()
    """The ids of those of the offer's chips that were ticked."""
    fields: tuple[tuple[str, str], ...] = ()
    """What was entered in the offer's form, as names and texts. The procedure checks it."""
    by: str = ""
    """The seat that sent it. The engine fills this in, whatever the sender says."""

    def entries(self, name: str) -> list[str]:
        return [text for each, text in self.fields if each == name]

    def field(self, name: str) -> str:
        """The text of a field that has one value, without the spaces round it."""
        return " ".join(self.entries(name)).strip()


class Chip(Struct, frozen=True):
    """A circumstance that the game cannot see, which may be ticked before a command is sent."""

    id: str
    label: Message
    group: str = ""
    """Only one chip of a group can be ticked."""


class Look(Struct, frozen=True):
    """How an offer is shown by a screen that has no control made just for it."""

    label: Message
    icon: str
    menu: str = ""
    """With none, it stands in the row of usual actions, for as long as it is not barred."""
    hint: Message | None = None
    names: Mapping[Value, Message] = {}
    """What to call each value. A figure's id needs no entry."""


class Offer(Struct, frozen=True):
    verb: str
    subject: str
    seat: str
    label: Message
    """Names the action on its button and on Undo."""
    squares: Collection[Square] | None = None
    values: Collection[Value] | None = None
    miss: Reason = Reason(NOT_A_CHOICE())
    """Why any other square or value will not do."""
    barred: Reason | None = None
    tool: bool = False
    """Outside the order of play: never stale, and usable while a prompt waits."""
    apart: bool = False
    """A tool that takes no part in the game, such as a typed line. It leaves the waiting action,
    the last one and the dice to come as they are, and nothing in the rules reads what it stores."""
    personal: bool = False
    """Open to the seat's phone even at a watch-only table, and so are its prompts."""
    misses: Mapping[str, Reason] = {}
    """A better reason than `miss`, for some values."""
    aimed: bool = False
    """Its value is a target, which the game master may change once the dice are down."""
    look: Look | None = None
    price: Message | None = None
    """What kind of action it takes, where the rules have several."""
    chips: tuple[Chip, ...] = ()
    fields: Collection[str] = ()
    """The names of the fields of its form."""

    def check(self, command: Command) -> None:
        if self.barred:
            raise Refusal(self.barred.message, self.barred.rule)
        for given, allowed in ((command.square, self.squares), (command.value, self.values)):
            if given is not None if allowed is None else given not in allowed:
                miss = self.misses.get(str(given), self.miss)
                raise Refusal(miss.message, miss.rule)
        if command.chips:
            self._check_chips(command.chips)
        if any(name not in self.fields for name, _text in command.fields):
            raise Refusal(NOT_A_CHOICE())

    def _check_chips(self, ids: tuple[str, ...]) -> None:
        ticked = [chip for chip in self.chips if chip.id in ids]
        if len(ticked) != len(ids):
            raise Refusal(NOT_A_CHOICE())
        for group in dict.fromkeys(chip.group for chip in ticked if chip.group):
            rivals = tuple(chip.label for chip in ticked if chip.group == group)
            if len(rivals) > 1:
                raise Refusal(ONE_CHIP(chips=rivals))
