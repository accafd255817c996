"""The questions at which a procedure pauses, and their answers."""

from msgspec import Struct

from tqt.engine.commands import NOT_A_CHOICE, Command, Refusal, Square, Value
from tqt.engine.dice import DiceMode, Die
from tqt.engine.seats import Viewer
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

APP_ROLLS = "app"
TYPED = "text"
"""The field of an answer that was typed."""

WRONG_DICE = phrase(
    "wrong-dice",
    ngettext("This roll needs %(n)s face of its die.", "This roll needs %(n)s faces of its die."),
)
NO_WORDS = phrase("no-words", _("Type an answer first."))
TOO_MANY_LETTERS = phrase("too-many-letters", _("An answer can have at most %(n)s letters."))
NOT_WORDS = phrase("not-words", _("That answer has a character that cannot be shown."))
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
    by_app: bool = False
    """The app rolls it, however the table rolls the rest."""


class Answer(Struct, frozen=True, omit_defaults=True):
    value: Value | None = None
    faces: tuple[str, ...] | None = None
    text: str = ""


class Prompt(Struct, frozen=True, omit_defaults=True):
    key: str
    seat: str
    text: Message
    rule: str = ""
    options: tuple[Option, ...] = ()
    roll: Roll | None = None
    mode: DiceMode = "real"
    personal: bool = False
    letters: int = 0
    """How long a typed answer may be. With 0, none can be typed."""
    rulings: tuple[Option, ...] = ()
    """Further options, for the game master alone."""
    barred: tuple[Option, ...] = ()
    """Shown with their hints, which say why they cannot be picked."""
    public: bool = False
    """Everybody may read its text and the labels of its options."""

    def fits(self, answer: Answer) -> bool:
        if answer.text:
            return len(answer.text) <= self.letters
        roll, options = self.roll, (*self.options, *self.rulings)
        chosen = answer.faces is None and any(o.id == answer.value for o in options)
        if roll is None or chosen:
            return chosen
        if answer.faces is not None:
            known = all(face in roll.die.faces for face in answer.faces)
            return known and len(answer.faces) == roll.count and answer.value is None
        if isinstance(answer.value, int):
            return roll.outcome is not None and 0 <= answer.value <= roll.outcome.most
        return answer.value == APP_ROLLS

    def read(self, command: Command, viewer: Viewer) -> Answer:
        if self.letters and command.value is None and command.faces is None:
            return Answer(text=self._typed(command))
        answer = Answer(command.value, command.faces)
        if not self.fits(answer):
            if self.roll and command.faces is not None:
                raise Refusal(WRONG_DICE(n=self.roll.count))
            raise Refusal(NOT_A_CHOICE())
        is_ruling = isinstance(answer.value, int) or any(o.id == answer.value for o in self.rulings)
        if is_ruling and not viewer.is_master:
            raise Refusal(MASTER_ONLY())
        return answer

    def _typed(self, command: Command) -> str:
        if any(name != TYPED for name, _text in command.fields):
            raise Refusal(NOT_A_CHOICE())
        if not (text := " ".join(command.field(TYPED).split())):
            raise Refusal(NO_WORDS())
        if len(text) > self.letters:
            raise Refusal(TOO_MANY_LETTERS(n=self.letters))
        if not text.isprintable():
            raise Refusal(NOT_WORDS())
        return text
