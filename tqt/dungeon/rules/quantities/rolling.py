"""A number that is rolled."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from tqt.dungeon.model.cards import CROWN, FUMBLE, KITE, OVAL, SKULL
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Bounds, Quantity
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.moving.movement import ONE_DIE_CROWN, one_die
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine import prompts
from tqt.engine.dice import Die
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

SIX_SIDED = Die(tuple("123456"), (1,) * 6)

ROLLS = phrase("rule.rolls", _("%(who)s rolls"))
ROLLS_FOR = phrase("rule.rolls-for", _("%(who)s rolls: %(reason)s"))
IN_SECRET = phrase("rule.secret-roll", _("The Warlock rolls in secret"))
WHAT_NUMBER = phrase("rule.what-number", _("What does the roll come to?"))
ONLY_NUMBERS = phrase(
    "rule.only-numbers", _("From 1 to 6. On a movement die, roll a crown or a fumble again.")
)

Face = Literal["skull", "kite", "oval", "crown", "fumble"]
FACES = {
    SKULL: _("skulls"), KITE: _("kite shields"), OVAL: _("oval shields"), CROWN: _("crowns"),
    FUMBLE: _("fumbles"),
}  # fmt: skip
_COUNTS = {
    "pips": _("The sum of six-sided dice"),
    "movement": _("The sum of movement dice (a crown is 7, a fumble 0)"),
    SKULL: _("Skulls on combat dice"),
    KITE: _("Kite shields on combat dice"),
    OVAL: _("Oval shields on combat dice"),
    CROWN: _("Crowns on combat dice"),
    FUMBLE: _("Fumbles on combat dice"),
}
_SENTENCES = {
    "pips": (_("a roll of one die"), _("a roll of %(dice)s dice")),
    "movement": (_("a roll of one movement die"), _("a roll of %(dice)s movement dice")),
}
_OF_FACES = _("the %(faces)s on one combat die"), _("the %(faces)s on %(dice)s combat dice")


class Roll(Quantity, frozen=True):
    """The player of the figure rolls it, and with no figure the EW."""

    dice: Annotated[int, Meta(ge=1, le=12), about(_("How many dice"))] = 1
    count: Annotated[Literal["pips", "movement", Face], about(_("Count"), names=_COUNTS)] = "pips"
    secret: Annotated[bool, about(_("The Warlock rolls it in secret"))] = False
    reason: Annotated[
        str, Meta(max_length=80), about(_("What it is for"), hint=_("Shown with the dice."))
    ] = ""

    label = _("A roll of dice")
    order = 5

    @property
    def asks(self) -> bool:
        return True

    async def work_out(self, referee: Referee, on: EffectContext) -> int:
        figure, roll = on.target, self._roll(referee)
        is_secret = self.secret or bool(figure and not referee.is_seen(figure))
        seat = figure.seat if figure and not is_secret else MASTER
        who = referee.name(figure) if figure and not is_secret else referee.seat_name(MASTER)
        text = ROLLS_FOR(who=who, reason=term(self.reason)) if self.reason else ROLLS(who=who)
        if is_secret:
            with referee.only_for(MASTER):
                rolled = await referee.context.roll("rule", seat, IN_SECRET(), lambda: roll, "17.3")
        else:
            rolled = await referee.context.roll("rule", seat, text, lambda: roll, on.section)
        if isinstance(rolled, int):
            return rolled
        return rolled.count(self.count) if self.count in FACES else sum(map(one_die, rolled))

    def bounds(self, outlook: Any) -> Bounds:
        if self.count == "pips":
            return self.dice, 6 * self.dice
        return 0, self.dice * (ONE_DIE_CROWN if self.count == "movement" else 1)

    def _roll(self, referee: Referee) -> prompts.Roll:
        die, best, detail = referee.content.combat_die, 1, None
        if self.count == "pips":
            die, best, detail = SIX_SIDED, 6, ONLY_NUMBERS()
        elif self.count == "movement":
            die, best = referee.content.movement_die, ONE_DIE_CROWN
        outcome = prompts.Outcome(WHAT_NUMBER(), best * self.dice)
        return prompts.Roll(die, self.dice, detail, outcome, whole=self.count not in FACES)

    def wording(self, say: Say) -> Message:
        sentence = _SENTENCES.get(self.count, _OF_FACES)[self.dice > 1]
        said = say(sentence, faces=term(FACES.get(self.count, "")))
        return say(_("%s, in secret"), said) if self.secret else said
