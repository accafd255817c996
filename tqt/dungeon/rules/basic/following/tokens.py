"""A monster's token may lag behind its miniature, and gives way to whatever takes its square."""

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.following.instructions import START
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, lay
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("lagging_tokens", _("Miniatures on the table"), "19.1")

NEWCOMER = Names("newcomer")
"""The figure that was last put on a square."""


@rule.on(hooks.movement.ARRIVED)
async def note_newcomer(referee: Referee, arrival: Arrival) -> None:
    if referee.following:
        NEWCOMER[referee.state] = [arrival.figure.id]


@rule.on(hooks.turns.SETTLED)
async def give_way(referee: Referee, _anything: object) -> None:
    if not referee.following:
        return
    state, newcomer = referee.state, NEWCOMER.pop(referee.state)
    lagging = [each for each in referee.on_board() if not (each.friendly or each.carrier)]
    lagging.sort(key=lambda m: (m.id not in newcomer, m.id not in state.fresh, not m.sunk))
    sure = (*filter(referee.tracks, referee.on_board()), *state.hidden_monsters.values())
    held = {square for figure in sure for square in referee.squares(figure)}
    blocked = referee.impassable - referee.board.impassable
    for monster in lagging:
        squares = referee.squares(monster)
        walled_in = not (monster.sunk or monster.id in newcomer or blocked.isdisjoint(squares))
        if walled_in or not held.isdisjoint(squares):
            others = (other for other in lagging if other is not monster)
            _move_aside(referee, monster, held.union(*map(referee.squares, others)))
        held.update(referee.squares(monster))


def _move_aside(scene: Scene, monster: Figure, held: set[Square]) -> None:
    """It stays in the party's sight, or out of it, if it can."""
    seen = scene.is_seen(monster)
    near = scene.safe(scene.outward(monster.square)) if seen else []
    squares = scene.free(scene.board.marks)
    if held.issuperset(squares) and not held.isdisjoint(scene.squares(monster)):
        # A special rule can block every free square, and one token must not cover another.
        squares = list(scene.board.marks)
    anywhere = sorted(
        squares,
        key=lambda at: (scene.is_revealed(at) != seen, scene.distance(at, monster.square)),
    )
    if square := next((at for at in (*near, *anywhere) if at not in held), None):
        monster.sunk, monster.trail, START[monster] = "", [], ()
        lay(monster, square)
