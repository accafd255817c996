"""Stopping or changing the very thing that has set a rule off."""

from collections.abc import Iterator
from typing import Annotated, Literal

from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Attempt, Draw, Springing
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.magic import Casting
from tqt.dungeon.rules.hooks.movement import Departure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.firing import rule
from tqt.engine.sums import Part
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

GROUP = _("What is happening")

SPARED = phrase("rule.spared", _("%(who)s takes no harm from it."))
FIZZLES = phrase("rule.fizzles", _("The spell comes to nothing."))
HELD_BACK = phrase("rule.held-back", _("%(who)s cannot leave yet."))
MISFIRES = phrase("rule.misfires", _("The trap does no harm."))
FOILED = phrase("rule.foiled", _("foiled"))

_HOW = {"to": _("Set it to"), "add": _("Add"), "subtract": _("Subtract")}
_SENTENCES = {
    "to": _("The loss of LP becomes %(value)s."),
    "add": _("The loss of LP grows by %(value)s."),
    "subtract": _("The loss of LP shrinks by %(value)s."),
}


class Prevent(Effect, frozen=True):
    """A search finds nothing, a blow, a wound, a trap or a card fails, and nobody leaves."""

    label = _("Stop it from working")
    group = GROUP
    sentence = _("It does not have its usual result.")
    moments = (
        "search", "trap", "exit", "casts", "wounding", "attack", "attack_rolled", "defense_rolled",
        "draws",
    )  # fmt: skip
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        match event := on.happening.event:
            case Attempt():
                event.spoiled = True
            case Draw():
                event.cancelled = True
            case Springing(harmless=False):
                event.harmless = True
                referee.tell(event.figure, MISFIRES(), on.section)
            case Departure(stopped=False):
                event.stopped = True
                referee.log(HELD_BACK(who=referee.name(event.figure)), on.section)
            case Casting(countered=False):
                event.countered = True
                referee.tell(event.caster, FIZZLES(), on.section)
            case Hurt():
                _set_loss(referee, event, 0)
            case (Strike() as strike) | Throw(strike=Strike() as strike):
                strike.foiled = True


@rule.on(hooks.combat.DAMAGE)
def foiled(scene: Scene, strike: Strike) -> Iterator[Part]:
    if strike.foiled:
        yield Part("cap", FOILED(), 0)


class ChangeLoss(Effect, frozen=True):
    how: Annotated[Literal["to", "add", "subtract"], about(_("How"), names=_HOW)] = "subtract"
    value: Annotated[Number, about(_("Number"))] = 1

    label = _("Change the LP about to be lost")
    group = GROUP
    moments = ("wounding",)
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if isinstance(hurt := on.happening.event, Hurt):
            number = await work_out(self.value, referee, on)
            new = {"to": number, "add": hurt.lp + number, "subtract": hurt.lp - number}[self.how]
            _set_loss(referee, hurt, max(0, new))

    def wording(self, say: Say) -> Message:
        return say(_SENTENCES[self.how])


def _set_loss(referee: Referee, hurt: Hurt, lp: int) -> None:
    # Once the dials have moved, it is too late.
    if hurt is not referee.losses.get(hurt.figure.id):
        if hurt.lp and not lp:
            referee.tell(hurt.figure, SPARED(who=referee.name(hurt.figure)), "17.3")
        hurt.lp = lp
