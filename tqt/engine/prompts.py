"""The questions at which a procedure pauses, and their answers."""

from msgspec import Struct

from tqt.engine.commands import NOT_A_CHOICE, Command, Refusal, Square, Value
from tqt.engine.dice import DiceMode, Die
from tqt.engine.seats import Viewer
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

APP_ROLLS = "app"

WRONG_DICE = phrase(
    "wrong-dice",
    ngettext("This roll needs %(n)s face of its die.", "This roll needs %(n)s faces of its die."),
)
MASTER_ONLY = phrase("master-only", _("Only the game master may do that."))


class Option(Struct, frozen=True, omit_defaults=True):
    id: str
    label: Message
    hint: Message | None = None
    square: Square | None = None
    """Where on the board a tap picks this option."""
    face: str = ""


class Outcome(Struct, frozen=True):
    """The number that the game master may give in place of the dice."""

    text: Message
    most: int


class Roll(Struct, frozen=True, omit_defaults=True):
    die: Die
    count: int
    detail: Message | None = None
    outcome: Outcome | None = None
    whole: bool = False
    """It means nothing with a die struck out."""


class Answer(Struct, frozen=True, omit_defaults=True):
    value: Value | None = None
    faces: tuple[str, ...] | None = None


class Prompt(Struct, frozen=True, omit_defaults=True):
    key: str
    seat: str
    text: Message
    rule: str = ""
    options: tuple[Option, ...] = ()
    roll: Roll | None = None
    mode: DiceMode = "real"
    personal: bool = False

    def fits(self, answer: Answer) -> bool:
        roll = self.roll
        chosen = answer.faces is None and any(o.id == answer.value for o in self.options)
        if roll is None or chosen:
            return chosen
        if answer.faces is not None:
            known = all(face in roll.die.faces for face in answer.faces)
            return known and len(answer.faces) == roll.count and answer.value is None
        if isinstance(answer.value, int):
            return roll.outcome is not None and 0 <= answer.value <= roll.outcome.most
        return answer.value == APP_ROLLS

    def read(self, command: Command, viewer: Viewer) -> Answer:
        answer = Answer(command.value, command.faces)
        if not self.fits(answer):
            if self.roll and command.faces is not None:
                raise Refusal(WRONG_DICE(n=self.roll.count))
            raise Refusal(NOT_A_CHOICE())
        if isinstance(answer.value, int) and not viewer.is_master:
            raise Refusal(MASTER_ONLY())
        return answer
