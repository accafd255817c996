"""Poisoned (P4.8)."""

from tqt.dungeon.model.cards import KITE, OVAL, SKULL
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.hooks.effects import Onset
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.house.conditions import ailments
from tqt.dungeon.rules.house.conditions.ailments import Ailment
from tqt.dungeon.rules.house.damage import elements
from tqt.dungeon.rules.house.dice import combat_dice
from tqt.dungeon.rules.referee import Referee
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "poisoned",
    _("Poisoned"),
    "P4.8",
    requires=("elements",),
    about=_("Toxin may linger, with a roll each turn. Adds the Anti-Poison Quill."),
    brings=(ailments.rule,),
)

POISONED = Ailment(
    rule,
    "poison",
    _(
        "from Toxin. Rolls 2 dice as each turn begins: two skulls cost 1 LP, two kites cure it, "
        "and two ovals do both."
    ),
)

ROLLS = phrase("poisoned.rolls", _("%(who)s is Poisoned, and rolls to throw it off"))
LINGERS = phrase("poisoned.lingers", _("%(who)s is still Poisoned."))

rule.on(hooks.effects.CURED)(POISONED.end)


@rule.on(hooks.harm.HURT)
async def poison(referee: Referee, hurt: Hurt) -> None:
    already = POISONED.affects(referee, hurt.figure)
    if not already and await elements.takes_hold(referee, hurt, "toxin", rule):
        POISONED.begin(referee, hurt.figure)


@rule.on(hooks.effects.AFFLICTING)
def stand_in(referee: Referee, onset: Onset) -> None:
    elements.stand_in(referee, onset, "toxin", POISONED)


@rule.on(hooks.turns.TURN_BEGINS)
async def suffer(referee: Referee, figure: Figure) -> None:
    if not (figure.on_board and POISONED.affects(referee, figure)):
        return
    who = referee.name(figure)
    faces = set(await combat_dice(referee, "poisoned", figure, ROLLS(who=who), rule.section, 2))
    if faces in ({SKULL}, {OVAL}):
        await harm.hurt(referee, [Hurt(figure, 1, 0, rule.section)])
    if faces in ({KITE}, {OVAL}):
        POISONED.end(referee, figure)
    elif figure.on_board:
        referee.tell(figure, LINGERS(who=who), rule.section)
