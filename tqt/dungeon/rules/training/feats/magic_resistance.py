"""Resistance to Magic (S32.3)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import CROWN, KITE
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.basic.rounds import reflexes
from tqt.dungeon.rules.hooks.magic import Exposure
from tqt.dungeon.rules.hooks.sheets import Reflex
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Outcome, Roll
from tqt.engine.sums import Part, Sum
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

rule = Rule("magic_resistance", _("Resistance to Magic"), "S32.3")

SKILL = "resistance_to_magic"

MIND = phrase("resist.mp", _("MP"))
ASK = phrase("resist.ask", _("Does %(who)s try to resist %(spell)s?"))
ROLLS = phrase(
    "resist.rolls",
    ngettext("%(who)s resists, and needs %(n)s shield", "%(who)s resists, and needs %(n)s shields"),
)
HOW_MANY = phrase("resist.how-many", _("How many shields? A crown is two."))
RESISTED = phrase("resisted", _("%(who)s shakes off the spell."))
FAILED = phrase("resist.failed", _("%(who)s cannot resist it."))


@rule.on(hooks.sheets.REFLEXES)
def reflex(scene: Scene, figure: Figure) -> Iterator[Reflex]:
    if SKILL in KNOWN[figure]:
        yield Reflex(SKILL, term(rule.name))


def dice(scene: Scene, figure: Figure) -> Sum:
    mind = Part("base", MIND(), max(0, figure.mp or 0))
    return scene.rules.total(hooks.dice.TEST_DICE, scene, figure, mind)


def _can_be_resisted(exposure: Exposure) -> bool:
    """A friend's spell only where it strikes friend and foe alike."""
    on, power = exposure.cause, exposure.power
    hostile = on.source is not None and on.source.friendly != on.figure.friendly
    unwelcome = hostile or (power.area is not None and power.affects == "all")
    return unwelcome and exposure.cost > 0 and "missile" not in on.tags and not exposure.immune


@rule.on(hooks.magic.EXPOSED)
async def resist(referee: Referee, exposure: Exposure) -> None:
    figure = exposure.cause.figure
    if SKILL not in KNOWN[figure] or figure.helpless or not _can_be_resisted(exposure):
        return
    who = referee.name(figure)
    question = ASK(who=who, spell=term(exposure.cause.card))
    if not dice(referee, figure).value:
        return
    if not await reflexes.wanted(referee, figure, SKILL, question, "S32.3"):
        return

    def roll() -> Roll:
        pool, outcome = dice(referee, figure), Outcome(HOW_MANY(), exposure.cost)
        count = pool.value if figure.on_board else 0
        return Roll(referee.content.combat_die, count, pool.working, outcome)

    text = ROLLS(who=who, n=exposure.cost)
    rolled = await throw(referee, "resist", figure, text, roll, "S32.3", "test")
    shields = rolled if isinstance(rolled, int) else rolled.count(KITE) + 2 * rolled.count(CROWN)
    exposure.resisted = shields >= exposure.cost
    referee.tell(figure, (RESISTED if exposure.resisted else FAILED)(who=who), "S32.3", "magic")
