"""The Mage Empties (S33.1)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.spells import casting
from tqt.dungeon.rules.hooks.magic import Casting, Held, Way
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("mage_empties", _("The Mage Empties"), "S33.1")

NOTE = phrase("way.empty", _("Empty it: no cost, and you lose the card."))
EMPTIES = phrase("empties", _("%(who)s empties a card, and will not have it back."))


@rule.on(hooks.magic.WAYS_TO_CAST)
def offer(scene: Scene, card: Held) -> Iterator[Way]:
    if "mage_empties" in KNOWN[card.figure] and (card.spell.cost or card.spell.lp):
        yield Way("empty", replace(card.spell, cost=0, lp=0), NOTE(), _empty)


async def _empty(referee: Referee, cast: Casting) -> None:
    cast.spent = True
    referee.tell(cast.caster, EMPTIES(who=referee.name(cast.caster)), "S33.1", "magic")
    await casting.resolve(referee, cast)
