"""Drunk (P4.10)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import FUMBLE, KITE, OVAL
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import apply
from tqt.dungeon.rules.effects.figures.noise import Noise
from tqt.dungeon.rules.effects.story.monsters import Raise
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.exploring import Attempt
from tqt.dungeon.rules.hooks.magic import Reading
from tqt.dungeon.rules.hooks.routes import ReachFilter
from tqt.dungeon.rules.house.conditions import ailments, swaying
from tqt.dungeon.rules.house.conditions.ailments import Ailment
from tqt.dungeon.rules.house.conditions.intoxication import Shift, clear_head
from tqt.dungeon.rules.house.dice import combat_die
from tqt.dungeon.rules.house.items import reading
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "drunk",
    _("Drunk"),
    "P4.10",
    about=_("Strong drink gives 2 LP, and spoils aim, balance and reading."),
    brings=(ailments.rule, reading.rule),
    reads=("wandering",),
)

_SHIFT = Shift("lp", "mp", "P4.10")
DRUNK = Ailment(
    rule,
    "tankard",
    _(
        "+2 LP and −1 MP from drink. Any oval spoils an attack, a fourth step in a line needs a "
        "wall, and scrolls and searches need a die. A kite as the turn begins ends it."
    ),
    _SHIFT.begin,
    _SHIFT.end,
)

SOBER_UP = phrase("drunk.roll", _("%(who)s is drunk: a kite sobers up, an oval loses the turn"))
HEAVES = phrase("drunk.heaves", _("%(who)s is busy being sick."))
MISSES = phrase("drunk.misses", _("An oval: %(who)s aims at the wrong one of the two, and misses."))
DRINK = phrase("drunk.drink", _("drink"))
GROPES = phrase("drunk.gropes", _("%(who)s is drunk, and needs a kite to search properly"))
FORGETS = phrase("drunk.forgets", _("%(who)s forgets what the search was for."))
CRASHES = phrase("drunk.crashes", _("%(who)s finds nothing, with a crash that carries far."))


@rule.on(hooks.turns.TURN_BEGINS)
async def sober_up(referee: Referee, figure: Figure) -> None:
    if figure.on_board and DRUNK.affects(referee, figure):
        who = referee.name(figure)
        await clear_head(referee, figure, DRUNK, SOBER_UP(who=who), HEAVES(who=who))


@rule.on(hooks.combat.ATTACK_ROLLED)
async def see_double(referee: Referee, strike: Strike) -> None:
    """Only the fumbles stand, so no other rule can make anything of the ovals."""
    attacker = strike.attacker
    if strike.kind != "blast" and OVAL in strike.attack and DRUNK.affects(referee, attacker):
        strike.attack, strike.void = (FUMBLE,) * strike.attack.count(FUMBLE), True
        referee.tell(attacker, MISSES(who=referee.name(attacker)), "P4.10", "fumble")


@rule.on(hooks.combat.DAMAGE)
def no_harm(scene: Scene, strike: Strike) -> Iterator[Part]:
    if strike.void:
        yield Part("cap", DRINK(), 0)


@rule.on(hooks.routes.REACH_FILTERS)
def sway(scene: Scene, figure: Figure) -> Iterator[ReachFilter]:
    if DRUNK.affects(scene, figure) and len(scene.squares(figure)) == 1:
        yield swaying.reach


@rule.on(hooks.magic.READING_HANDICAPS)
def blurred(scene: Scene, reading: Reading) -> Iterator[Reason]:
    if DRUNK.affects(scene, reading.figure):
        yield Reason(DRINK(), "P4.10")


@rule.on(hooks.exploring.SEARCHING)
async def grope(referee: Referee, attempt: Attempt) -> None:
    figure = attempt.figure
    if not DRUNK.affects(referee, figure):
        return
    who = referee.name(figure)
    face = await combat_die(referee, "rummage", figure, GROPES(who=who), "P4.10")
    if face != KITE:
        attempt.failed = True
        referee.tell(figure, (CRASHES if face == OVAL else FORGETS)(who=who), "P4.10", "fumble")
    if face == OVAL:
        kind = referee.adventure.wandering
        await apply(referee, [Raise(kind) if kind else Noise()], figure, "P4.10")
