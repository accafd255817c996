"""Difficult Shot (H9.16)."""

from collections.abc import Iterator

from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.positions import Attempted
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Chip
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule(
    "difficult_shot",
    _("Difficult Shot"),
    "H9.16",
    about=_("A target gains a die for every ten squares of distance."),
)

SQUARES_A_DIE = 10
RANGES = (10, 20, 30)

FAR = phrase("chip.range", _("%(n)s squares or more"))


@rule.on(hooks.positions.CHIPS)
def range_chips(scene: Scene, attempted: Attempted) -> Iterator[Chip]:
    for squares in RANGES if attempted.kind == "shot" else ():
        yield Chip(f"range:{squares}", FAR(n=squares), "range")


@rule.on(hooks.combat.COVER_DICE)
def long_range(scene: Scene, pool: Pool) -> Iterator[Part]:
    if pool.strike and pool.strike.kind == "shot":
        said = chips.number_for(scene, "range", pool.figure)
        squares = said if scene.miniatures else scene.gap(pool.strike.attacker, pool.figure)
        if dice := int(squares // SQUARES_A_DIE):
            yield Part("add", term(rule.name), dice)
