"""Holy Water (P7.1). The card's house face is in `content/house_holy_water.toml`."""

from collections.abc import Iterator

from tqt.dungeon.model import headings
from tqt.dungeon.model.cards import KITE, OVAL, SKULL
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection, way_of_using
from tqt.dungeon.rules.basic.spells.powers import MULTI_PURPOSE
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.house import dice
from tqt.dungeon.rules.house.conditions.ailments import AILMENTS, Relieve
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "holy_water",
    _("Holy Water"),
    "P7.1",
    about=_("It burns an adjacent undead for 1 to 6 LP, and turns up as treasure."),
)
remedy = Rule("holy_remedy", _("Holy Water as a cure"), "P7.1")
"""Comes along with Diseased, since the card is in the market with or without the switch."""

ITEM = "holy_water"
PIPS_PER_LP = {SKULL: 3, KITE: 2, OVAL: 1}

FACE = phrase(
    "holy.face", _("Holy Water on %(who)s. Skull: 1 or 2 LP. Kite: up to 3. Oval: up to 6")
)
PIPS = phrase("holy.pips", _("How badly does the Holy Water burn %(who)s?"))
DRINK = phrase("holy.drink", _("%(who)s drinks Holy Water"))
DRUNK = phrase("holy.drunk", _("%(who)s drinks Holy Water."))
BUTTON = phrase("holy.button", _("Drink Holy Water"))
HINT = phrase("holy.hint", _("It cures the disease, and is then gone."))


class Hallow(Effect, frozen=True):
    """Holy Water's two dice."""

    label = _("They are splashed with Holy Water")
    group = headings.POINTS
    card_label = _("Be splashed with Holy Water, if that rule is on")
    sentence = _("%(figure)s is splashed with Holy Water.")
    order = 27, 17
    requires = rule.id

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        thrower, who = on.source or on.figure, referee.name(on.figure)
        with referee.secret_if_unseen(on.figure):
            face = await dice.combat_die(referee, "holy_water", thrower, FACE(who=who), "P7.1")
            [pips] = await dice.plain_dice(referee, "holy_pips", thrower, PIPS(who=who), "P7.1", 1)
        await harm.wound(referee, [(on.figure, -(-pips // PIPS_PER_LP[face]))], "P7.1")


@remedy.on(hooks.actions.ACTIONS)
def offer_drink(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if ITEM in figure.items and AILMENTS["diseased"].affects(scene, figure):
        label, look = DRINK(who=scene.name(figure)), Look(BUTTON(), "flask", "special", HINT())
        barred = objection(
            scene, figure, "special", MULTI_PURPOSE, way=way_of_using(scene.content.items[ITEM])
        )
        yield Offer("drink_holy", figure.id, figure.seat, label, barred=barred, look=look)


@remedy.on(hooks.verb("drink_holy"))
async def drink(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    begin_action(
        referee, figure, "special", MULTI_PURPOSE, way=way_of_using(referee.content.items[ITEM])
    )
    figure.items.remove(ITEM)
    figure.used.append(ITEM)
    referee.tell(figure, DRUNK(who=referee.name(figure)), "P7.1", "magic")
    cause = EffectContext(figure, "P7.1", figure.seat, figure)
    await carry_out(referee, [Relieve("diseased")], cause)
