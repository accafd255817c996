"""Recover Vital Energy (S32.4)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import FUMBLE
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.resistance.dying import roll_one
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("vital_energy", _("Recover Vital Energy"), "S32.4")

SKILL = "recover_vital_energy"
ELBOW_ROOM = 4
USED = Tally("vital_energy", lasts=True)

RECOVER = phrase("vital.recover", _("%(who)s recovers vital energy"))
BUTTON = phrase("vital.button", _("Recover Vital Energy"))
HINT = phrase("vital.hint", _("1 LP and 1 MP for %(n)s AP, unless the die fumbles."))
IF_CLEAR = phrase("vital.if-clear", _("%(hint)s Only with no enemy within 4 squares."))
SPENT = phrase("vital.spent", _("Vital energy can be recovered once in an adventure."))
TOO_NEAR = phrase("vital.too-near", _("%(enemy)s is within 4 squares."))
NO_NEED = phrase("vital.no-need", _("%(who)s has nothing to recover."))
FAILS = phrase("vital.fails", _("%(who)s cannot get their breath, and recovers nothing."))
BADGE = phrase("badge.vital", _("Recover Vital Energy is used up for this adventure"))


def _cost(scene: Scene, figure: Figure) -> int:
    return 1 if scene.sheet(figure).magic else 2


def _objection(scene: Scene, figure: Figure) -> Reason | None:
    if USED[figure]:
        return Reason(SPENT(), "S32.4")
    if reason := objection(scene, figure, "special", SKILL, _cost(scene, figure)):
        return reason
    # One in the dark does not count, or the refusal would give it away.
    for enemy in filter(scene.is_seen, scene.monsters()):
        if scene.gap(figure, enemy) <= ELBOW_ROOM:
            return Reason(TOO_NEAR(enemy=scene.name(enemy)), "S32.4")
    sheet = scene.sheet(figure)
    if figure.lp >= sheet.lp and (figure.mp or 0) >= (sheet.mp or 0):
        return Reason(NO_NEED(who=scene.name(figure)), "S32.4")
    return None


@rule.on(hooks.actions.ACTIONS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if SKILL in KNOWN[figure]:
        hint = HINT(n=_cost(scene, figure))
        hint = IF_CLEAR(hint=scene.rules.reword(hint)) if scene.miniatures else hint
        look = Look(BUTTON(), "heart", "heroic", hint)
        label, barred = RECOVER(who=scene.name(figure)), _objection(scene, figure)
        yield Offer("vital_energy", figure.id, figure.seat, label, barred=barred, look=look)


@rule.on(hooks.verb("vital_energy"))
async def recover(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    who = referee.name(figure)
    begin_action(referee, figure, "special", SKILL, _cost(referee, figure))
    USED[figure] = 1
    text = RECOVER(who=who)
    face = await roll_one(referee, "vital", figure, text, lambda: figure.on_board, "S32.4")
    if face == FUMBLE:
        referee.log(FAILS(who=who), "S32.4", "fumble")
    elif face:
        harm.heal(referee, figure, 1)
        harm.restore(referee, figure, 1)


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if figure.on_board and USED[figure]:
        yield Badge("hourglass", BADGE(), lifts=USED.name)
