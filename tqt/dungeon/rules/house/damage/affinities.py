"""Which element a blow carries, and how a figure takes it (P5.1)."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tqt.dungeon.model.cards import Condition, Item, Trait
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.cards import traits
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

ELEMENTS = {
    "fire": phrase("element.fire", _("Fire")),
    "ice": phrase("element.ice", _("Ice")),
    "lightning": phrase("element.lightning", _("Lightning")),
    "toxin": phrase("element.toxin", _("Toxin")),
}
VULNERABLE, NORMAL, RESISTANT, IMMUNE, ABSORBING = range(-1, 4)
STEPS = {
    "vulnerability": VULNERABLE,
    "normal": NORMAL,
    "resistance": RESISTANT,
    "immunity": IMMUNE,
    "absorption": ABSORBING,
}
KNOWN_AS = {"cold": "ice", "poison": "toxin"} | {element: element for element in ELEMENTS}
"""The basic cards' immunities count as Immunity."""

RULINGS = {element: Names(f"affinity_{element}") for element in ELEMENTS}
"""The level that the EW has set, in place of the sum."""


class Source(NamedTuple):
    name: str
    steps: int


def sources(scene: Scene, figure: Figure, element: str) -> Iterator[Source]:
    if ruling := RULINGS[element][figure]:
        yield Source(_("the Warlock's ruling"), STEPS[ruling[0]])
        return
    for which, level in scene.sheet(figure).affinities:
        if which == element:
            yield Source(_("by nature"), STEPS[level])
    for trait in scene.traits(figure):
        for which, level in trait.affinities:
            if which == element:
                yield Source(trait.name, STEPS[level])
        if any(KNOWN_AS.get(tag) == element for tag in trait.immune):
            yield Source(trait.name, IMMUNE)


def level(scene: Scene, figure: Figure, element: str) -> int:
    total = sum(source.steps for source in sources(scene, figure, element))
    return max(VULNERABLE, min(total, ABSORBING))


def among(tags: Iterable[str]) -> str:
    """Damage has one element at most, so the first counts."""
    return next((tag for tag in tags if tag in ELEMENTS), "")


def lent_by(trait: Trait) -> str:
    """The element that it gives to its bearer's blows."""
    idle = isinstance(trait, Item) and trait.slot != "weapon"
    return "" if idle or (isinstance(trait, Condition) and trait.harmful) else among(trait.tags)


def of_strike(scene: Scene, strike: Strike, cause: EffectContext | None) -> str:
    """A spell on the attacker comes before its weapon, and that before its nature."""
    if strike.kind == "blast":
        return among(cause.tags) if cause else ""
    behind = sorted(
        traits.traits_in_strike(scene, strike), key=lambda each: not isinstance(each, Condition)
    )
    return among(map(lent_by, behind))


def of_hurt(scene: Scene, hurt: Hurt) -> str:
    """A counterblow has none, and nor has the pit into which a spell pushes its victim."""
    strike, cause = hurt.strike, hurt.cause
    if strike:
        return of_strike(scene, strike, cause) if hurt.figure is strike.defender else ""
    return among(cause.tags) if cause and cause.section == hurt.section else ""
