"""Which weapon a figure strikes or shoots with (8.3, 9.3). `wielding.py` lets it choose."""

from tqt.dungeon.model.cards import Item, Trait
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.combat import Pool, Strike
from tqt.dungeon.rules.scene import Scene

BARE_HANDS = "@hands"
CHOSEN = Names("chosen_weapon")
"""An item's id, or `BARE_HANDS`. With no choice that suits the attack, the best is used."""


def applies(scene: Scene, trait: Trait, pool: Pool) -> bool:
    if not trait.against:
        return True
    return pool.strike is not None and trait.against in scene.sheet(pool.strike.defender).tags


def _held(scene: Scene, figure: Figure) -> dict[str, Item]:
    return {id: item for id, item in scene.equipped(figure).items() if item.slot == "weapon"}


def for_melee(scene: Scene, figure: Figure) -> dict[str, Item]:
    return {id: item for id, item in _held(scene, figure).items() if item.attack or not item.shot}


def for_shots(scene: Scene, figure: Figure) -> dict[str, Item]:
    """Those that work, the best first."""
    ranged = ((id, item) for id, item in _held(scene, figure).items() if item.shot)
    usable = [(id, item) for id, item in ranged if figure.spare(id) > figure.jammed.count(id)]
    return dict(sorted(usable, key=lambda pair: -pair[1].shot))


def _drawn(scene: Scene, pool: Pool) -> str | None:
    held = for_melee(scene, pool.figure)
    for id in (
        *scene.rules.gather(hooks.combat.READIED_WEAPONS, scene, pool),
        *CHOSEN[pool.figure],
    ):
        if id == BARE_HANDS or id in held:
            return id

    def worth(id: str) -> tuple[int, ...]:
        edge = sum(scene.rules.gather(hooks.combat.WEAPON_PREFERENCE, scene, (pool, held[id])))
        return held[id].attack, edge, len(held[id].on_hit)

    useful = (id for id, item in held.items() if item.attack and applies(scene, item, pool))
    return max(useful, key=worth, default=None)


def melee_weapon(scene: Scene, pool: Pool) -> Item | None:
    """Only one counts: the one that it has chosen, or else the best against this target."""
    return scene.content.items.get(_drawn(scene, pool) or BARE_HANDS)


def in_hand(scene: Scene, figure: Figure, strike: Strike | None) -> str | None:
    """The weapon of its own blow, or else its best for melee, or else any other."""
    held = _held(scene, figure)
    if strike and strike.attacker is figure:
        return next((id for id, item in held.items() if item is strike.weapon), None)
    return _drawn(scene, Pool(figure)) or next(iter(held), None)
