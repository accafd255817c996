"""Shocked (P4.6). It is over at once, so it leaves no mark."""

from tqt.dungeon.model.state import Lasting
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.spells import magic
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.house.damage import elements
from tqt.dungeon.rules.referee import Referee
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "shocked",
    _("Shocked"),
    "P4.6",
    requires=("elements",),
    about=_("Lightning may cost as much MP as LP, and end its victim's spells."),
    warning=_("Under the Basic Rules 0 MP eliminates a figure, so one shock can be the end."),
)

SHOCKED = phrase("shocked", _("%(who)s is Shocked."))


@rule.on(hooks.harm.HURT)
async def shock(referee: Referee, hurt: Hurt) -> None:
    figure = hurt.figure

    def upheld() -> list[Lasting]:
        return [spell for spell in referee.state.spells if spell.caster == figure.id]

    at_stake = figure.mp is not None or upheld()
    if at_stake and await elements.takes_hold(referee, hurt, "lightning", rule):
        referee.tell(figure, SHOCKED(who=referee.name(figure)), rule.section, "wound")
        for spell in upheld():
            magic.end_spell(referee, spell)
        await harm.hurt(referee, [Hurt(figure, 0, hurt.lp, rule.section)])
