"""Losing and regaining life points and mind points."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Amount, Effect, Impact
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

UNWOUNDED = phrase("useless.unwounded", _("%(who)s has lost no LP"))
UNDRAINED = phrase("useless.undrained", _("%(who)s has lost no MP"))
MINDLESS = phrase("useless.mindless", _("%(who)s has no mind points"))

LifePoints = Annotated[Amount, about(_("Life points"))]
MindPoints = Annotated[Amount, about(_("Mind points"))]
Temporary = Annotated[
    bool,
    about(
        _("It wears off (Temporary Damage)"),
        switch="temporary",
        on_cards=About(_("Temporary (H21)")),
    ),
]


def _loss(effect: "Wound | Drain", say: Say) -> Message:
    said = say(effect.sentence)
    return say(_("%s It is temporary (H21)."), said) if effect.temporary else said


class Wound(Effect, frozen=True):
    lp: LifePoints
    temporary: Temporary = False

    label = _("They lose life points")
    group = headings.POINTS
    card_label = _("Lose LP")
    sentence = _("%(figure)s loses %(lp)s LP.")
    order = 11, 1
    strength = "lp"
    wording = _loss

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        hurt = Hurt(on.figure, self.lp, 0, on.section, None, on, self.temporary)
        await harm.hurt(referee, [hurt])

    def impact(self) -> Impact:
        return Impact(lp=-self.lp)


class Heal(Effect, frozen=True):
    lp: Annotated[Amount, about(_("Life points"), hint=_("Never above the LP on their sheet."))]

    label = _("They regain life points")
    group = headings.POINTS
    card_label = _("Regain LP")
    sentence = _("%(figure)s regains %(lp)s LP.")
    order = 12, 2
    strength = "lp"

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        harm.heal(referee, on.figure, self.lp)

    def why_useless(self, scene: Scene, on: EffectContext) -> Message | None:
        is_whole = on.figure.lp >= scene.sheet(on.figure).lp
        return UNWOUNDED(who=scene.name(on.figure)) if is_whole else None

    def impact(self) -> Impact:
        return Impact(lp=self.lp)


class Drain(Effect, frozen=True):
    mp: MindPoints
    temporary: Temporary = False

    label = _("They lose mind points")
    group = headings.POINTS
    card_label = _("Lose MP")
    sentence = _("%(figure)s loses %(mp)s MP.")
    order = 13, 3
    strength = "mp"
    wording = _loss

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        hurt = Hurt(on.figure, 0, self.mp, on.section, None, on, self.temporary)
        await harm.hurt(referee, [hurt])

    def why_useless(self, scene: Scene, on: EffectContext) -> Message | None:
        return MINDLESS(who=scene.name(on.figure)) if on.figure.mp is None else None

    def impact(self) -> Impact:
        return Impact(mp=-self.mp)


class Restore(Effect, frozen=True):
    mp: MindPoints

    label = _("They regain mind points")
    group = headings.POINTS
    card_label = _("Regain MP")
    sentence = _("%(figure)s regains %(mp)s MP.")
    order = 14, 4
    strength = "mp"

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        harm.restore(referee, on.figure, self.mp)

    def why_useless(self, scene: Scene, on: EffectContext) -> Message | None:
        is_whole = (on.figure.mp or 0) >= (scene.sheet(on.figure).mp or 0)
        return UNDRAINED(who=scene.name(on.figure)) if is_whole else None

    def impact(self) -> Impact:
        return Impact(mp=self.mp)
