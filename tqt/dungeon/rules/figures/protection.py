"""Figures that cannot be harmed, or that only certain things harm (17.3)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import Trait
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.traits import traits_in_strike
from tqt.dungeon.rules.basic.combat.harm import NO_EFFECT
from tqt.dungeon.rules.basic.combat.weapons import CHOSEN, for_melee
from tqt.dungeon.rules.hooks.combat import Defense, Pool, Strike
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("protection", _("Adventure instructions"), "17.3")

PROTECTED = phrase("protected.sum", _("it cannot be harmed so"))


def _wards(scene: Scene, figure: Figure) -> list[Trait]:
    return [t for t in scene.traits(figure) if t.invulnerable or t.harmed_by or t.harmed_by_tags]


def _is_spared(scene: Scene, figure: Figure, by: Strike | EffectContext | None) -> bool:
    if not (wards := _wards(scene, figure)):
        return False
    cards: set[str] = set()
    tags: set[str] = set()
    if isinstance(by, EffectContext):
        cards, tags = {by.card}, set(by.tags)
    elif by and by.defender is figure:
        cards = {by.weapon.name} if by.weapon else set()
        tags = {tag for trait in traits_in_strike(scene, by) for tag in trait.tags}
        tags |= {"shots"} if by.kind == "shot" else set()
    items = scene.content.items
    return any(
        ward.invulnerable
        or (
            tags.isdisjoint(ward.harmed_by_tags)
            and cards.isdisjoint(items[id].name for id in ward.harmed_by)
        )
        for ward in wards
    )


@rule.on(hooks.combat.READIED_WEAPONS)
def the_one_that_bites(scene: Scene, pool: Pool) -> Iterator[str]:
    """Unless its player has chosen a weapon, a figure draws one that can harm the target."""
    strike, figure = pool.strike, pool.figure
    if not strike or CHOSEN[figure] or not (wards := _wards(scene, strike.defender)):
        return
    held = sorted(for_melee(scene, figure).items(), key=lambda pair: -pair[1].attack)
    for id, item in held:
        if all(id in ward.harmed_by or {*item.tags} & {*ward.harmed_by_tags} for ward in wards):
            yield id


@rule.on(hooks.combat.DAMAGE)
def no_damage(scene: Scene, strike: Strike) -> Iterator[Part]:
    """A blow that does no damage sets off nothing that follows a wound."""
    if strike.kind != "blast" and _is_spared(scene, strike.defender, strike):
        yield Part("cap", PROTECTED(), 0)


@rule.on(hooks.combat.DEFENDED)
def explain(referee: Referee, defense: Defense) -> None:
    strike = defense.strike
    if strike.kind != "blast" and _is_spared(referee, strike.defender, strike):
        referee.tell(strike.defender, NO_EFFECT(who=referee.name(strike.defender)), "17.3")


@rule.on(hooks.harm.SPARED)
def spared(referee: Referee, hurt: Hurt) -> Iterator[bool]:
    """What the EW rules by hand gets through (19.1)."""
    strike, cause = hurt.strike, hurt.cause
    if (strike and strike.ruled) or (cause and cause.ruled):
        return
    if _is_spared(referee, hurt.figure, strike if strike and strike.kind != "blast" else cause):
        yield True
