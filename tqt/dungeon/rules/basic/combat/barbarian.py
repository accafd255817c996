"""The abilities on the Barbarian's printed sheet (2) that bear on moving and fighting."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import CROWN
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.moving.steps import enter, offer_push
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.routes import Gait
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase

rule = Rule("barbarian", _("The Barbarian's abilities"), "2")

FOLLOW = phrase("follow", _("Onslaught: does %(who)s follow?"))
STEP_IN = phrase("step-in", _("Step in"))
STEPS_IN = phrase("steps-in", _("%(who)s steps in."))
BY_HAND = phrase(
    "onslaught.by-hand",
    ngettext(
        "Onslaught: %(who)s may push %(target)s %(n)s square on the board, and step in after it.",
        "Onslaught: %(who)s may push %(target)s %(n)s squares on the board, stepping in each time.",
    ),
)
STAY = phrase("stay", _("Stay"))


@rule.on(hooks.combat.STRUCK)
async def onslaught(referee: Referee, strike: Strike) -> None:
    attacker, target = strike.attacker, strike.defender
    if "onslaught" not in referee.sheet(attacker).abilities:
        return
    crowns = strike.attack.count(CROWN) if strike.kind == "melee" else 0
    if not referee.measures(attacker, target):
        if crowns and attacker.on_board and target.on_board:
            names = {"who": referee.name(attacker), "target": referee.name(target)}
            referee.tell(target, BY_HAND(n=crowns, **names), "2", "reminder")
        return
    for _crown in range(crowns):
        if not (attacker.on_board and target in referee.neighbours(attacker)):
            return
        before = referee.squares(target)
        if not await offer_push(referee, attacker.seat, target, "2"):
            return
        await _follow(referee, attacker, before)


async def _follow(referee: Referee, figure: Figure, left: tuple[Square, ...]) -> None:
    def options() -> list[Option]:
        able = figure.on_board and not (figure.sunk or figure.helpless)
        shunned = (gait.no_entry | gait.no_stop for gait in clan_rivalry(referee, figure))
        vacated = set(left).difference(*shunned)
        free = [at for at in referee.free(referee.around(figure)) if able and at in vacated]
        return [Option("yes", STEP_IN(), square=free[0]), Option("no", STAY())] if free else []

    text = FOLLOW(who=referee.name(figure))
    choice = await referee.choose("follow", figure.seat, text, options, "2")
    if choice and choice.square:
        referee.tell(figure, STEPS_IN(who=referee.name(figure)), "2")
        await enter(referee, figure, choice.square, "pushed")


@rule.on(hooks.routes.GAITS)
def clan_rivalry(scene: Scene, figure: Figure) -> Iterator[Gait]:
    if "clan_rivalry" not in scene.sheet(figure).abilities:
        return
    for other in filter(scene.tracks, scene.on_board()):
        if other is not figure and "barbarian" in scene.sheet(other).tags and scene.is_seen(other):
            beside = frozenset(filter(scene.is_revealed, scene.around(other)))
            yield Gait(no_entry=frozenset(scene.squares(other)), no_stop=beside)
