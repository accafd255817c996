"""Elemental opposition (H11.11)."""

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.setup.draft import SPENT
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.magic import Exposure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule(
    "opposition",
    _("Elemental opposition"),
    "H11.11",
    about=_("Elementals ignore their own element, and take double from its opposite."),
)

OPPOSITE = {"ignis": "aqua", "aqua": "ignis", "terra": "aer", "aer": "terra"}

DOUBLED = phrase("opposed", _("%(who)s takes double damage from its opposite element."))
DISPERSED = phrase("dispersed", _("%(who)s is dispersed for good: %(spell)s is discarded."))


def _element(scene: Scene, figure: Figure) -> str:
    tags = scene.sheet(figure).tags if figure.rank == "elemental" else ()
    return next((tag for tag in tags if tag in OPPOSITE), "")


def _is_opposed(scene: Scene, hurt: Hurt) -> bool:
    cause = hurt.cause
    # The fall into a pit that a spell has pushed it into is not the spell's doing.
    if not (hurt.lp and cause and (hurt.strike or hurt.section == cause.section)):
        return False
    return "spell" in cause.tags and OPPOSITE.get(_element(scene, hurt.figure)) in cause.tags


@rule.on(hooks.magic.EXPOSED)
async def immunity(referee: Referee, exposure: Exposure) -> None:
    on = exposure.cause
    if "spell" in on.tags and _element(referee, on.figure) in on.tags:
        exposure.immune = True


@rule.on(hooks.harm.HURTING)
async def double(referee: Referee, hurt: Hurt) -> None:
    if _is_opposed(referee, hurt):
        hurt.lp *= 2
        referee.tell(hurt.figure, DOUBLED(who=referee.name(hurt.figure)), "H11.11", "magic")


@rule.on(hooks.harm.HURT)
async def disperse(referee: Referee, hurt: Hurt) -> None:
    figure = hurt.figure
    if figure.lp > 0 or not _is_opposed(referee, hurt):
        return
    for lasting in referee.state.spells:
        caster = referee.state.figures[lasting.caster]
        if lasting.elemental == figure.id and lasting.spell not in SPENT[caster]:
            SPENT.add(caster, lasting.spell)
            spell = term(referee.content.spells[lasting.spell].name)
            referee.tell(figure, DISPERSED(who=referee.name(figure), spell=spell), "H11.11")
