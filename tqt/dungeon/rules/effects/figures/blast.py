"""Combat dice against the target, whose fumbles are blanks."""

from typing import Annotated

from msgspec import Meta

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import DefenseKind, Effect, Impact
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import melee, shooting, strikes
from tqt.dungeon.rules.hooks.combat import Pool, Strike
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.sums import Part, Sum, total
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

BLASTS = phrase("blasts", _("%(what)s strikes %(target)s"))

_IN_EDITOR = {"none": _("None"), "melee": _("As in melee"), "shot": _("As for a shot")}
_ON_CARDS = {"melee": _("As a blow"), "none": _("Not at all"), "shot": _("As a shot")}
_IN_PRINT = {
    "none": _("with no defense"),
    "melee": _("defended as a blow"),
    "shot": _("defended as a shot"),
}


class Blast(Effect, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=12), about(_("Combat dice"))]
    defense: Annotated[
        DefenseKind,
        about(_("Their defense"), names=_IN_EDITOR, on_cards=About(_("Defended"), names=_ON_CARDS)),
    ] = "none"

    label = _("Roll combat dice against them")
    group = headings.POINTS
    card_label = _("Suffer combat dice")
    sentence = _("Combat dice against %(figure)s: %(dice)s, %(defense)s.")
    order = 15, 5
    strength = "dice"

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        target, what = on.figure, term(on.card) if on.card else strikes.SOMETHING()
        # A trap rolls as the EW, and is not there to be hit back.
        source = on.source or Figure(
            "", target.kind, "henchman", target.square, 0, None, status="removed"
        )
        strike = Strike(source, target, "blast", section=on.section)

        def dice(scene: Scene, pool: Pool) -> Sum:
            own = scene.rules.gather(hooks.combat.BLAST_DICE, scene, source) if on.played else ()
            return total(Part("base", what, self.dice), own)

        text = BLASTS(what=what, target=referee.name(target))
        with referee.secret_if_unseen(target):
            await referee.rules.react(hooks.combat.DECLARED, referee, strike)
            outcome = await strikes.roll_hits(referee, strike, "blast", text, dice, on.section)
            if self.defense == "shot":
                await shooting.defend(referee, strike, outcome)
            else:
                await melee.resolve(referee, strike, outcome, may_defend=self.defense == "melee")

    def impact(self) -> Impact:
        return Impact(dice=self.dice, defense=self.defense)

    def wording(self, say: Say) -> Message:
        return say(self.sentence, defense=say(_IN_PRINT[self.defense]))
