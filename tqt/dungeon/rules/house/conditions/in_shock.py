"""In Shock (P4.2)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.harm import Dials
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.house.conditions import dead
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.resistance.fainting import is_firm
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "in_shock",
    _("In Shock"),
    "P4.2",
    excludes=("training",),
    about=_("At 0 MP a figure fights and moves feebly, but stays on the board."),
    brings=(dead.rule,),
)

ATTACK, DEFENSE = 1, 2
IN_SHOCK = Tally("in_shock")

BEGINS = phrase("shock.begins", _("%(who)s is in shock."))
ENDS = phrase("shock.ends", _("%(who)s is no longer in shock."))
WHY = phrase("shock.why", _("in shock"))
BUT_FOR_MAGIC = phrase("shock.magic", _("in shock, with %(n)s from magic"))
BADGE = phrase(
    "badge.in-shock",
    _("In Shock until back at 1 MP: at most 1 die to attack and 2 to defend, and half the move"),
)
FIRM_BADGE = phrase("badge.shock-firm", _("In Shock until back at 1 MP, but Firm: 1 action point"))


def _feeble(scene: Scene, figure: Figure) -> bool:
    return bool(IN_SHOCK[figure]) and not is_firm(scene, figure)


@rule.on(hooks.harm.DIALS)
def outlasts(scene: Scene, figure: Figure) -> Iterator[Dials]:
    yield Dials(survives_zero_mp=True)


@rule.on(hooks.harm.SURVIVED_ZERO)
def reel(referee: Referee, figure: Figure) -> None:
    if figure.mp != 0 or IN_SHOCK[figure]:
        return
    IN_SHOCK[figure] = 1
    if not figure.helpless:
        referee.tell(figure, BEGINS(who=referee.name(figure)), "P4.2", "wound")
    if is_firm(referee, figure):
        figure.ap = min(figure.ap, 1)
    elif move := referee.open_move(figure):
        move.keep(move.points // 2)


@rule.on(hooks.harm.MAY_RECOVER)
def steady(referee: Referee, figure: Figure) -> None:
    if (figure.mp or 0) > 0 and IN_SHOCK.pop(figure):
        referee.tell(figure, ENDS(who=referee.name(figure)), "P4.2", "heal")


def _cap(scene: Scene, pool: Pool, most: int, field: str) -> Iterator[Part]:
    """Equipment is under the cap. What a spell, a potion or a power adds goes on top."""
    if _feeble(scene, pool.figure):
        conditions = (scene.content.conditions[each.condition] for each in pool.figure.conditions)
        magic = sum(max(0, getattr(condition, field)) for condition in conditions)
        yield Part("cap", BUT_FOR_MAGIC(n=magic) if magic else WHY(), most + magic)


@rule.on(hooks.combat.ATTACK_DICE)
def attack_dice(scene: Scene, pool: Pool) -> Iterator[Part]:
    return _cap(scene, pool, ATTACK, "attack")


@rule.on(hooks.combat.SHOT_DICE)
def shot_dice(scene: Scene, pool: Pool) -> Iterator[Part]:
    return _cap(scene, pool, ATTACK, "shot")


@rule.on(hooks.combat.DEFENSE_DICE)
def defense_dice(scene: Scene, pool: Pool) -> Iterator[Part]:
    return _cap(scene, pool, DEFENSE, "defense")


@rule.on(hooks.combat.SHOT_DEFENSE_DICE)
def shot_defense_dice(scene: Scene, pool: Pool) -> Iterator[Part]:
    return _cap(scene, pool, DEFENSE, "shot_defense")


@rule.on(hooks.movement.MOVE_LENGTH)
def half_the_move(scene: Scene, figure: Figure) -> Iterator[Part]:
    if _feeble(scene, figure):
        yield Part("halve", WHY())


@rule.on(hooks.actions.ACTION_POINTS)
def action_points(scene: Scene, figure: Figure) -> Iterator[Part]:
    if IN_SHOCK[figure] and is_firm(scene, figure):
        yield Part("cap", WHY(), 1)


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if IN_SHOCK[figure] and figure.on_board and not figure.helpless:
        yield Badge("mind", FIRM_BADGE() if is_firm(scene, figure) else BADGE())
