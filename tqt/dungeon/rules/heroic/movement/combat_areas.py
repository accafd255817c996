"""Melee Combat Areas (H6.20)."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import melee, wielding
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.rounds import reflexes
from tqt.dungeon.rules.heroic.movement.running import RUN
from tqt.dungeon.rules.hooks.combat import Pool, Strike
from tqt.dungeon.rules.hooks.movement import Stride
from tqt.dungeon.rules.hooks.positions import Attempted
from tqt.dungeon.rules.hooks.routes import Gait
from tqt.dungeon.rules.hooks.sheets import Reflex
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Chip, Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "combat_areas",
    _("Melee Combat Areas"),
    "H6.20",
    about=_("Coming beside an enemy ends a move, and leaving gives it a free attack."),
)

PARTING = "parting"


ENGAGES = phrase("area.engages", _("%(who)s is engaged by %(enemies)s, and stops."))
BREAKS_AWAY = phrase("area.breaks-away", _("%(who)s breaks away: a free attack for %(enemy)s."))
RUNS_PAST = phrase("area.runs-past", _("%(who)s runs past %(enemy)s, and cannot defend."))
FREE_ATTACK = phrase("area.free-attack", _("%(who)s makes a free attack"))
FREE_BUTTON = phrase("area.free-button", _("Free attack"))
FREE_HINT = phrase("area.free-hint", _("On an enemy that moves away from it. It is no action."))
AT_A_RUN = phrase("chip.runs-past", _("Running past: no defense"))
NO_AREA = phrase("area.none", _("%(who)s is in no state to strike at one who passes."))
BY_HAND = phrase(
    "by-hand.areas",
    _("Combat Areas: a move ends beside an enemy. Against one who moves away, use Free attack."),
)
WEAPON = phrase("area.weapon", _("Weapon for a free attack"))
HELD_UP = phrase(
    "area.held-up",
    _("No free path of the squares left leads there. A move ends beside an enemy."),
)


def projects(scene: Scene, figure: Figure) -> bool:
    """Whether it has a combat area: it stands, in plain view, and is able to strike."""
    down = figure.prone or figure.helpless or figure.carrier or figure.sunk == "buried"
    if down or not (figure.on_board and scene.is_seen(figure)):
        return False
    if any(scene.rules.gather(hooks.actions.PARALYSIS, scene, figure)):
        return False
    return all("attack" not in trait.bans for trait in scene.traits(figure))


def _enemies(scene: Scene, figure: Figure) -> list[Figure]:
    """Those whose areas bind its move. Being led astray is no move of its own."""
    move = scene.open_move(figure)
    if (move and move.lost) or any(
        scene.rules.gather(hooks.routes.IGNORES_COMBAT_AREAS, scene, figure)
    ):
        return []
    enemies = (f for f in scene.on_board() if scene.are_enemies(f, figure))
    return [enemy for enemy in enemies if scene.measures(figure, enemy) and projects(scene, enemy)]


def _area(scene: Scene, figure: Figure) -> set[Square]:
    return set(filter(scene.is_revealed, scene.around(figure)))


@rule.on(hooks.routes.GAITS)
def gait(scene: Scene, figure: Figure) -> Iterator[Gait]:
    enemies, move = _enemies(scene, figure), scene.open_move(figure)
    if not enemies:
        return
    closed = scene.impassable.union(*map(scene.squares, enemies))
    squares = frozenset(s for enemy in enemies for s in _area(scene, enemy)) - closed
    if move and move.way == RUN:
        yield Gait(squares)
    else:
        yield Gait(squares, halts=squares, miss=Reason(HELD_UP(), "H6.20"))


@rule.on(hooks.movement.STEPPED)
async def engage(referee: Referee, stride: Stride) -> None:
    figure, move = stride.figure, stride.move
    if move.way == RUN or not move.points or not referee.enemies_beside(figure):
        return
    enemies = [e for e in _enemies(referee, figure) if stride.entered & _area(referee, e)]
    if enemies:
        move.points = 0
        names = tuple(map(referee.name, enemies))
        referee.tell(figure, ENGAGES(who=referee.name(figure), enemies=names), "H6.20")


@rule.on(hooks.sheets.REFLEXES)
def reflex(scene: Scene, figure: Figure) -> Iterator[Reflex]:
    """Set beforehand, so that the blow needs no question."""
    if blades := wielding.melee_choices(scene, figure):
        yield Reflex(PARTING, WEAPON(), ((wielding.BEST, wielding.BEST_WEAPON()), *blades.items()))


@rule.on(hooks.combat.READIED_WEAPONS)
def readied(scene: Scene, pool: Pool) -> Iterator[str]:
    if pool.strike and pool.strike.way == PARTING:
        yield from (reflexes.chosen(pool.figure, each) for each in reflex(scene, pool.figure))


@rule.on(hooks.movement.STEPPING)
async def disengage(referee: Referee, stride: Stride) -> None:
    """Each enemy strikes once in a move, at no cost."""
    figure, move, running = stride.figure, stride.move, stride.move.way == RUN
    if not referee.enemies_beside(figure):
        return
    for enemy in _enemies(referee, figure):
        # An earlier blow may have felled or shifted either of them.
        leaving = referee.state.move is move and stride.left <= set(referee.squares(figure))
        within = projects(referee, enemy) and stride.left & _area(referee, enemy)
        if leaving and within and enemy.id not in move.sprung:
            move.sprung.append(enemy.id)
            await _strike(referee, enemy, figure, running=running)


async def _strike(referee: Referee, enemy: Figure, figure: Figure, *, running: bool) -> None:
    say, section = (RUNS_PAST, "H6.20·C") if running else (BREAKS_AWAY, "H6.20·A")
    referee.tell(figure, say(who=referee.name(figure), enemy=referee.name(enemy)), section)
    await melee.fight(referee, Strike(enemy, figure, way=PARTING, undefended=running))


@rule.on(hooks.positions.BY_HAND)
def reminder(scene: Scene, _nothing: None) -> Iterator[Reason]:
    yield Reason(BY_HAND(), "H6.20")


@rule.on(hooks.actions.ACTIONS)
def offer_free_attack(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """With miniatures only people see who moves away, and from whom."""
    reach = melee.within_reach(scene, figure) if scene.miniatures else ()
    if not (movers := [enemy.id for enemy in reach if not enemy.helpless]):
        return
    who = scene.name(figure)
    ticks = chips.for_attack(scene, Attempted(figure, "melee", PARTING, free=True))
    can_run = "running" in scene.rules or "kindred_running" in scene.rules
    yield Offer(
        "free_attack",
        figure.id,
        figure.seat,
        FREE_ATTACK(who=who),
        values=movers,
        barred=None if projects(scene, figure) else Reason(NO_AREA(who=who), "H6.20"),
        aimed=True,
        look=Look(FREE_BUTTON(), "attack", "heroic", FREE_HINT()),
        chips=(Chip(RUN, AT_A_RUN()), *ticks) if can_run else ticks,
    )


@rule.on(hooks.verb("free_attack"))
async def free_attack(referee: Referee, command: Command) -> None:
    enemy, figure = (referee.state.figures[str(id)] for id in (command.subject, command.value))
    await _strike(referee, enemy, figure, running=chips.ticked(referee, RUN))


@rule.on(hooks.bots.BRIEFING)
def brief_bots(facts: Facts, _nothing: None) -> None:
    facts.parting_blows = True
