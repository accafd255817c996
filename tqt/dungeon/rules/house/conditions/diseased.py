"""Diseased (P4.9)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import CROWN, KITE, OVAL, SKULL
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm, strikes
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.house.conditions import ailments
from tqt.dungeon.rules.house.conditions.ailments import Ailment
from tqt.dungeon.rules.house.dice import combat_dice
from tqt.dungeon.rules.house.items import holy_water
from tqt.dungeon.rules.house.turns.limits import move_or_main
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "diseased",
    _("Diseased"),
    "P4.9",
    about=_("Zombies and mummies infect, with a roll each turn."),
    brings=(ailments.rule, holy_water.remedy),
)

DISEASED = Ailment(
    rule,
    "flask",
    _(
        "infected in a fight. Rolls 2 dice as each turn begins, and may lose 1 LP, 1 MP or half "
        "the turn. Two kites, two ovals or a drink of Holy Water cure it."
    ),
)
CARRIER = "disease"
"""The tag of a sheet that infects."""

ROLLS = phrase("diseased.rolls", _("%(who)s is Diseased, and rolls to throw it off"))
LINGERS = phrase("diseased.lingers", _("%(who)s is still Diseased."))
INFECTS = phrase("diseased.infects", _("Infects if its skulls, crowns and ovals beat the blocks"))

rule.on(hooks.effects.CURED)(DISEASED.end)


@rule.on(hooks.combat.STRUCK)
async def infect(referee: Referee, strike: Strike) -> None:
    """Even with no damage. Where the EW gave the outcome, any wound infects."""
    if strike.kind == "melee" and CARRIER in referee.sheet(strike.attacker).tags:
        touches = sum(face in (SKULL, CROWN, OVAL) for face in strike.attack)
        if strike.damage if strike.ruled else touches > strikes.blocks(strike):
            DISEASED.begin(referee, strike.defender)


@rule.on(hooks.turns.TURN_BEGINS)
async def suffer(referee: Referee, figure: Figure) -> None:
    if not (figure.on_board and DISEASED.affects(referee, figure)):
        return
    who = referee.name(figure)
    faces = set(await combat_dice(referee, "diseased", figure, ROLLS(who=who), rule.section, 2))
    lp, mp = int(faces in ({SKULL}, {OVAL})), int(faces == {SKULL, OVAL})
    await harm.hurt(referee, [Hurt(figure, lp, mp, rule.section)])
    if faces in ({KITE}, {OVAL}):
        DISEASED.end(referee, figure)
    elif figure.on_board:
        referee.tell(figure, LINGERS(who=who), rule.section)
        if (figure.ap or figure.summoner) and faces in ({SKULL, KITE}, {SKULL, OVAL}):
            move_or_main(referee, figure, rule.section)


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if CARRIER in scene.sheet(figure).tags:
        yield Badge(DISEASED.icon, INFECTS(), good=True, sheet_only=True)
