"""Epic Dodge (S32.5)."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.moving.steps import choose_beside, enter
from tqt.dungeon.rules.basic.rounds.reflexes import wanted
from tqt.dungeon.rules.hooks.combat import Pool, Strike
from tqt.dungeon.rules.hooks.sheets import Reflex
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.footwork import steps, steps_by_hand
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("epic_dodge", _("Epic Dodge"), "S32.5")

DODGER = Names("dodger")
"""On an attacker: who is dodging the blow under way."""

QUESTION = phrase(
    "epic-dodge", _("Epic Dodge: does %(who)s give ground to %(foe)s, and lose 1 LP at the most?")
)
DODGES = phrase("epic-dodge.dodges", _("%(who)s dodges."))
WHERE = phrase("epic-dodge.where", _("Where does %(who)s dodge to?"))
BY_HAND = phrase("by-hand.dodge", _("Move %(who)s to a free adjacent square on the board."))
FOLLOWS_BY_HAND = phrase("by-hand.follows", _("Put %(who)s on the square that has been left."))
FOLLOWS = phrase("epic-dodge.follows", _("%(who)s follows."))


def _dodged(strike: Strike | None) -> bool:
    """A fumble can send the blow to somebody else, who defends as usual."""
    return bool(strike and strike.kind == "melee" and strike.defender.id in DODGER[strike.attacker])


@rule.on(hooks.sheets.REFLEXES)
def reflex(scene: Scene, figure: Figure) -> Iterator[Reflex]:
    if rule.id in KNOWN[figure]:
        yield Reflex(rule.id, term(rule.name))


@rule.on(hooks.combat.DECLARED)
async def declare(referee: Referee, strike: Strike) -> None:
    figure = strike.defender
    if strike.kind != "melee" or strike.undefended:
        return
    if rule.id not in KNOWN[figure] or not (
        steps(referee, figure) or steps_by_hand(referee, figure)
    ):
        return
    who = referee.name(figure)
    question = QUESTION(who=who, foe=referee.name(strike.attacker))
    if await wanted(referee, figure, rule.id, question, "S32.5"):
        DODGER[strike.attacker] = [figure.id]
        referee.tell(figure, DODGES(who=who), "S32.5")


@rule.on(hooks.combat.DEFENSE_DICE)
def no_defense(scene: Scene, pool: Pool) -> Iterator[Part]:
    if _dodged(pool.strike):
        yield Part("cap", term(rule.name), 0)


@rule.on(hooks.combat.DAMAGE)
def one_hit(scene: Scene, strike: Strike) -> Iterator[Part]:
    if _dodged(strike):
        yield Part("cap", term(rule.name), 1)


@rule.on(hooks.combat.BEFORE_PUSHES)
async def give_ground(referee: Referee, strike: Strike) -> None:
    attacker = strike.attacker
    for id in DODGER.pop(attacker) if strike.kind == "melee" else ():
        figure = referee.state.figures[id]
        if steps_by_hand(referee, figure):
            referee.tell(figure, BY_HAND(who=referee.name(figure)), "S32.5", "reminder")
            await _follow(referee, attacker, figure.square)
        if not steps(referee, figure):
            return
        vacated, text = figure.square, WHERE(who=referee.name(figure))
        if square := await choose_beside(referee, "dodge-to", figure.seat, text, figure, "S32.5"):
            await enter(referee, figure, square, "pushed")
            await _follow(referee, attacker, vacated)


async def _follow(referee: Referee, figure: Figure, square: Square) -> None:
    if steps_by_hand(referee, figure):
        referee.tell(figure, FOLLOWS_BY_HAND(who=referee.name(figure)), "S32.5", "reminder")
    elif square in steps(referee, figure):
        referee.tell(figure, FOLLOWS(who=referee.name(figure)), "S32.5")
        await enter(referee, figure, square, "pushed")
