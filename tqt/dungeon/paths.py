"""Where a figure can walk (6.4, 6.7, 6.8)."""

from dataclasses import dataclass

from tqt.dungeon import hooks
from tqt.dungeon.grid import Square
from tqt.dungeon.scene import Scene
from tqt.dungeon.state import Figure


@dataclass(frozen=True)
class Reach:
    steps: dict[Square, tuple[int, Square]]
    """Each square that can be entered, with its cost and the square before it."""
    stops: list[Square]
    """Those of them where the walk may end."""

    def __hash__(self) -> int:
        return hash(tuple(self.stops))

    def path(self, goal: Square) -> list[Square]:
        squares = []
        while self.steps[goal][0]:
            squares.append(goal)
            goal = self.steps[goal][1]
        return squares[::-1]


def reach(scene: Scene, figure: Figure, points: int, *, secrets: bool) -> Reach:
    """The shortest ways out from a figure. Without `secrets`, only over the revealed map."""
    board, doors, revealed = scene.board, scene.state.doors, scene.state.revealed
    others = [f for f in scene.on_board() if f is not figure and (secrets or scene.is_seen(f))]
    enemies = {f.square for f in others if f.is_adventurer != figure.is_adventurer}
    friends = {f.square for f in others} - enemies
    # A friend lets you through, unless an enemy stands beside them (6.8).
    blocked = enemies | {
        square for square in friends if not enemies.isdisjoint(scene.beside(square))
    }
    if secrets:
        blocked.update(lurker.square for lurker in scene.state.lurkers.values())
    no_stop = set(friends)
    move = scene.state.move
    if not (move and move.lost and move.figure == figure.id):
        for limit in scene.rules.gather(hooks.MOVE_LIMITS, scene, figure):
            (no_stop if limit.passable else blocked).add(limit.square)

    steps = {figure.square: (0, figure.square)}
    queue = [figure.square]
    for square in queue:
        cost = steps[square][0] + 1
        if cost > points:
            break
        for other, door in board.ways[square]:
            if other in steps or other in blocked or other in board.impassable:
                continue
            if (door is None or doors[door] == "open") and (
                secrets or revealed[board.index(other)]
            ):
                steps[other] = cost, square
                queue.append(other)
    return Reach(steps, [square for square in queue[1:] if square not in no_stop])
