"""Blood Spells (H28). No draft deals them: an adventure does, or the EW."""

from collections.abc import Iterator
from typing import Annotated, Literal

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import NOT_REPEATED, Effect, Everyone
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.spells import dealing
from tqt.dungeon.rules.hooks.adventure import ExtraDeck
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "blood_spells",
    _("Blood Spells"),
    "H28",
    about=_("Spells that are paid for in LP, dealt by an adventure or by the Warlock."),
)

DEAL = phrase("deal.blood", _("Deal a Blood Spell"))
ONE = phrase("one.blood", _("a Blood Spell"))
WHO_LEARNS = phrase("who-learns", _("Who learns the Blood Spell?"))
CANNOT_LEARN = phrase("useless.no-caster", _("%(who)s is no adventurer with magic ability"))
NO_CASTER = phrase("no-caster", _("Nobody here has the magic ability to learn a Blood Spell."))


@rule.on(hooks.adventure.EXTRA_DECKS)
def kept(scene: Scene, figure: Figure) -> Iterator[ExtraDeck]:
    yield ExtraDeck("blood")


@rule.on(hooks.actions.TOOLS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    return dealing.tool(scene, figure, "deal_blood", DEAL())


@rule.on(hooks.verb("deal_blood"))
async def by_ruling(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    dealing.deal(referee, figure, "blood", str(command.value), ONE(), "H28")


class Learn(Effect, frozen=True):
    """The target, or else a caster whom the EW picks, draws a Blood Spell."""

    element: Annotated[Literal["any", "aer", "ignis", "terra", "aqua"], about(_("Element"))] = "any"
    everyone: Everyone = False
    """Every adventurer with magic ability draws one."""

    label = _("They learn a Blood Spell")
    group = headings.MAGIC
    card_label = _("Draw a Blood Spell, if that rule is on")
    sentence = _("A Blood Spell is drawn (H28).")
    order = 30, 30
    places = NOT_REPEATED
    requires = rule.id
    needs_target = False
    takes_target = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        def casters() -> list[Figure]:
            able = [figure for figure in referee.adventurers() if referee.sheet(figure).magic]
            return [on.target] if on.target and on.target in able and not self.everyone else able

        learners = casters()
        if not self.everyone:
            chosen = await referee.choose_figure("learn", MASTER, WHO_LEARNS(), casters, "H28")
            learners = [chosen] if chosen else []
        for figure in learners:
            dealing.deal(referee, figure, "blood", self.element, ONE(), "H28")
        if not learners:
            referee.log(NO_CASTER(), "H28")

    def why_useless(self, scene: Scene, on: EffectContext) -> Message | None:
        can_learn = on.figure.is_adventurer and scene.sheet(on.figure).magic
        return None if can_learn else CANNOT_LEARN(who=scene.name(on.figure))

    def wording(self, say: Say) -> Message:
        said = say(self.sentence)
        return say(_("For the whole party: %s"), said) if self.everyone else said
