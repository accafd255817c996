"""What terrain does to the figures in it, and changing where it lies (17.3)."""

from collections.abc import Iterable, Iterator

from tqt.dungeon.geometry import terrain_squares
from tqt.dungeon.model.effects import Effects
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terrain import Terrain, is_harmful
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.hooks.effects import EffectContext, Moment
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.hooks.routes import Footing
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import firing, selecting
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("terrain", _("Adventure instructions"), "17.3")

SPREADS = phrase("terrain.spreads", _("%(terrain)s: it covers more ground."))
RECEDES = phrase("terrain.recedes", _("%(terrain)s: it covers less ground."))
ENDS_IN = phrase("terrain.ends-in", _("%(terrain)s: %(who)s ends the turn in it."))
BY_HAND = phrase(
    "by-hand.terrain",
    _("When a monster ends its turn in terrain, apply what the board's key says by hand."),
)


def spares(scene: Scene, terrain: Terrain, figure: Figure) -> bool:
    who = terrain.spares
    return who is not None and selecting.fits(scene, who, figure, _context(terrain, figure))


def _context(terrain: Terrain, figure: Figure) -> EffectContext:
    return EffectContext(figure, "17.3", card=terrain.name, moment=Moment(figure, figure))


@rule.on(hooks.routes.FOOTINGS)
def footings(scene: Scene, figure: Figure) -> Iterator[Footing]:
    for terrain in scene.adventure.terrains:
        if not spares(scene, terrain, figure):
            squares = scene.board.terrain[terrain.name]
            yield Footing(squares, terrain.cost, terrain.stops_feet, is_harmful(terrain.entering))


def _is_caught(scene: Scene, terrain: Terrain, figure: Figure, squares: Iterable[Square]) -> bool:
    there = scene.board.terrain[terrain.name].intersection(squares, scene.squares(figure))
    return bool(there) and figure.on_board and not spares(scene, terrain, figure)


async def _suffer(referee: Referee, terrain: Terrain, figure: Figure, effects: Effects) -> None:
    with referee.secret_if_unseen(figure):
        await firing.run(referee, effects, _context(terrain, figure))


@rule.on(hooks.movement.ARRIVED)
async def on_entering(referee: Referee, arrival: Arrival) -> None:
    figure = arrival.figure
    for terrain in referee.adventure.terrains if arrival.how != "placed" else ():
        if terrain.entering and _is_caught(referee, terrain, figure, arrival.entered):
            await _suffer(referee, terrain, figure, terrain.entering)


@rule.on(hooks.turns.TURN_ENDS)
async def on_ending(referee: Referee, figure: Figure) -> None:
    for terrain in referee.adventure.terrains:
        acts = terrain.ending and referee.tracks(figure)
        if acts and _is_caught(referee, terrain, figure, referee.squares(figure)):
            referee.tell(figure, ENDS_IN(terrain=term(terrain.name), who=referee.name(figure)))
            await _suffer(referee, terrain, figure, terrain.ending)


@rule.on(hooks.adventure.ADVENTURE_BEGINS)
async def remind(referee: Referee, _nothing: None) -> None:
    if referee.following and referee.adventure.terrains:
        referee.log(BY_HAND(), "17.3", "reminder", public=False)


async def lay(
    referee: Referee, name: str, squares: Iterable[Square], *, ruled: bool = False
) -> None:
    """Make these all the squares of that terrain. The party is told of what it can see."""
    old, new = referee.board.terrain[name], frozenset(squares)
    if old == new:
        return
    veiled = referee.board.veiled
    terrain_squares.store(referee.state, name, new)
    referee.rearrange()
    for message, moved in ((SPREADS, new - old), (RECEDES, old - new)):
        if moved:
            seen = any(map(referee.is_revealed, moved))
            section, tone = ("19.1", "ruling") if ruled else ("17.3", "")
            referee.log(message(terrain=term(name)), section, tone, public=seen)
    if veiled - referee.board.veiled:
        await placing.look_around(referee, *referee.adventurers())
