"""Where a figure can walk and jump (6.4, 6.7, 6.8, 6.12, 15.7, 16.8)."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import Edge, Square, around, edges_along
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.routes import Footing, Gait, Reach
from tqt.dungeon.rules.scene import Scene, once_per_state

JUMP = 4
"""Three points for the square crossed, and one to land."""
FEAT = 2
SLANT = 1.5
"""The price of a diagonal step, where a rule allows everyone to take them."""
PITS = ("pit", "deep_pit")


@once_per_state
def reach(scene: Scene, figure: Figure, points: float, *, secrets: bool) -> Reach:
    """The shortest ways out from a figure. Without `secrets`, only over the revealed map.

    No route leads past a known trap. It can end on one, so that braving it takes a tap of its own.
    """
    ground, move = Ground(scene, figure, secrets=secrets), scene.open_move(figure)
    ways = safest(ground, points)
    led = move and move.lost
    for narrow in () if led else scene.rules.gather(hooks.routes.REACH_FILTERS, scene, figure):
        ways = narrow(ground, points, ways)
    return ways


def safest(ground: "Ground", points: float) -> Reach:
    """The shortest ways, but round harmful terrain wherever the points allow that."""
    find = ground.scene.rules.provider(hooks.routes.PATHFINDER, on_one_square)
    ways = find(ground, points)
    if ground.harmful.isdisjoint(ways.steps):
        return ways
    ground.shunned = ground.harmful
    safe = find(ground, points)
    ground.shunned = set()
    direct = {stop: ways.route(stop) for stop in set(ways.stops).difference(safe.stops)}
    stops = list(dict.fromkeys((*ways.stops, *safe.stops)))
    return Reach(ways.steps | safe.steps, stops, safe.feats, ways.gait, safe.routes | direct)


def on_one_square(ground: "Ground", points: float) -> Reach:
    start, gait = ground.figure.square, ground.gait
    if ground.is_plain:
        return _on_plain_ground(ground, points)
    steps: dict[Square, tuple[float, Square]] = {start: (0, start)}
    exposure = {start: 0}
    feats: set[Square] = set()
    spent: set[Square] = set()
    last_resorts: dict[Square, tuple[float, Square, bool]] = {}
    by_cost: dict[float, list[Square]] = {0: [start]}
    while by_cost and (cost := min(by_cost)) + 1 <= points:
        for square in by_cost.pop(cost):
            if steps[square][0] < cost or (cost and ground.ends_on(square)):
                continue
            exposed = exposure.get(square, 0) + (square in gait.threats or square in ground.harmful)
            for other, price, feat, final in ground.moves(square, may_feat=square not in spent):
                total = cost + price
                known = other in steps and (steps[other][0], exposure.get(other, 0))
                if total > points or (known and known <= (total, exposed)):
                    continue
                if final and feat and square == start:
                    # From the edge, a tap across the abyss means the leap, not the way round.
                    steps[other] = total, square
                    feats.add(other)
                    continue
                if final:
                    if other not in last_resorts or total < last_resorts[other][0]:
                        last_resorts[other] = total, square, feat
                    continue
                if not known or known[0] > total:
                    by_cost.setdefault(total, []).append(other)
                steps[other], exposure[other] = (total, square), exposed
                (feats.add if feat else feats.discard)(other)
                (spent.add if feat or square in spent else spent.discard)(other)
    for other, (total, square, feat) in last_resorts.items():
        if other not in steps and other not in ground.no_stop:
            steps[other] = total, square
            if feat:
                feats.add(other)
    return Reach(steps, [s for s in steps if s != start and s not in ground.no_stop], feats, gait)


def _on_plain_ground(ground: "Ground", points: float) -> Reach:
    """What `on_one_square` comes to when every step costs 1, in a third of the time."""
    start, blocked = ground.figure.square, ground.blocked
    steps: dict[Square, tuple[float, Square]] = {start: (0, start)}
    edge, cost = [start], 1
    while edge and cost <= points:
        behind, edge = edge, []
        for square in behind:
            for other in ground.beside(square):
                if other not in steps and other not in blocked:
                    steps[other] = cost, square
                    edge.append(other)
        cost += 1
    stops = [square for square in steps if square != start and square not in ground.no_stop]
    return Reach(steps, stops, gait=ground.gait)


def _gait(scene: Scene, figure: Figure) -> Gait:
    gaits = list(scene.rules.gather(hooks.routes.GAITS, scene, figure))
    if len(gaits) < 2:
        return gaits[0] if gaits else Gait()
    return Gait(
        frozenset().union(*(gait.threats for gait in gaits)),
        frozenset().union(*(gait.halts for gait in gaits)),
        any(gait.wary for gait in gaits),
        min((gait.quiet for gait in gaits if gait.quiet is not None), default=None),
        next((gait.miss for gait in gaits if gait.miss), None),
        frozenset().union(*(gait.no_entry for gait in gaits)),
        frozenset().union(*(gait.no_stop for gait in gaits)),
    )


class Ground:
    """The board as it matters to one mover."""

    heeds_gaits = True

    def __init__(self, scene: Scene, figure: Figure, *, secrets: bool) -> None:
        self.scene, self.figure, self.secrets, board = scene, figure, secrets, scene.board
        self.gait = Gait()
        self.props = scene.impassable
        self.slants = (
            scene.rules.provider(hooks.routes.DIAGONAL_STEPS)
            if scene.rules.provides(hooks.routes.DIAGONAL_STEPS)
            else None
        )
        self.foes: set[Square] = set()
        self.no_stop: set[Square] = set()
        self.occupied: set[Square] = set()
        self.blocked = set(self.props)
        standing: set[Square] = set()
        for other in (
            filter(scene.tracks, scene.on_board()) if scene.following else scene.on_board()
        ):
            if other is figure or other.carrier or not (secrets or scene.is_revealed(other.square)):
                continue
            squares, foe = scene.squares(other), scene.are_enemies(other, figure)
            self.no_stop.update(squares)
            if other.helpless:
                continue
            self.occupied.update(squares)
            # There is no squeezing past anyone who fills two squares.
            if foe or len(squares) > 1:
                self.blocked.update(squares)
            if foe and other.sunk != "buried":
                self.foes.update(squares)
            if not other.in_pit:
                standing.update(squares)
        self.no_stop.difference_update(
            scene.rules.gather(hooks.routes.SHARED_SQUARES, scene, figure)
        )
        # A friend lets you through, unless an enemy stands beside them (6.8).
        friends = self.occupied - self.blocked
        self.blocked |= {s for s in friends if not self.foes.isdisjoint(scene.beside(s))}
        if secrets:
            self.blocked |= {hidden.square for hidden in scene.state.hidden_monsters.values()}
        self.passes = {way for trait in scene.traits(figure) for way in trait.passes}
        if self.passes:
            self._open_ways()
        self.tolls: dict[Square, int] = {}
        """The points that a square costs beyond the usual."""
        self.harmful: set[Square] = set()
        self.shunned: set[Square] = set()
        """Squares that the search under way goes no farther from."""
        for footing in scene.rules.gather(hooks.routes.FOOTINGS, scene, figure):
            self._add(footing)
        move = scene.open_move(figure)
        if self.heeds_gaits and not (move and move.lost):
            self.gait = _gait(scene, figure)
            self.blocked |= self.gait.no_entry
            self.no_stop |= self.gait.no_stop

        traps = [] if scene.is_immune(figure, "traps") else scene.known_traps()
        traps = [trap for trap in traps if trap.by_touch]
        self.risky = {s for trap in traps if not trap.side for s in trap.squares}
        self.risky_edges: set[Edge] = {(*trap.at, trap.side) for trap in traps if trap.side}
        self.jumpable = (board.jumpable | {t.at for t in traps if t.kind in PITS}) - standing
        self.jump = max(FEAT, JUMP - sum(trait.jump for trait in scene.traits(figure)))
        self.advantage = figure.advantage
        self.featable: set[Square] = set()
        if figure.advantage == "jump":
            self.featable = scene.impassable - board.chasms - board.solid - standing
        elif figure.advantage == "leap":
            on_the_floor = [t for t in traps if t.kind in (*PITS, "rock", "magic")]
            self.featable = {square for trap in on_the_floor for square in trap.squares} - standing
        elif figure.advantage == "luck":
            self.featable = board.chasms

    def _open_ways(self) -> None:
        """It may cross them, but not stop on them."""
        board = self.scene.board
        furniture = self.props - board.chasms - board.solid if "furniture" in self.passes else set()
        figures = self.blocked - self.props if "figures" in self.passes else set()
        if len(self.scene.squares(self.figure)) > 1:
            self.passes = set()
        else:
            self.blocked -= furniture | figures
            self.no_stop |= furniture | figures

    def _add(self, footing: Footing) -> None:
        if footing.closed:
            self.blocked |= footing.squares.difference(self.scene.squares(self.figure))
        if footing.harmful:
            self.harmful |= footing.squares
        for square in footing.squares if footing.cost > 1 else ():
            self.tolls[square] = max(footing.cost - 1, self.tolls.get(square, 0))

    def toll(self, *entered: Square) -> int:
        return max((self.tolls.get(square, 0) for square in entered), default=0)

    def ends_on(self, square: Square) -> bool:
        return square in self.gait.halts or square in self.shunned

    @property
    def is_plain(self) -> bool:
        hazards = self.risky or self.risky_edges or self.gait.threats or self.gait.halts
        uneven = self.tolls or self.harmful or self.scene.board.links
        return not (hazards or uneven or self.jumpable or self.featable or self.slants)

    def moves(
        self, square: Square, *, may_feat: bool
    ) -> Iterator[tuple[Square, float, bool, bool]]:
        """Each square one step or jump away, its price, and if it is a feat or the route's end."""
        for other, price, feat, final in self._moves(square, may_feat=may_feat):
            yield other, price + self.tolls.get(other, 0), feat, final
        if landing := self.landing(square):
            yield landing, 1 + self.toll(landing), False, landing in self.risky

    def landing(self, square: Square) -> Square | None:
        """Where the link on that square leads, if there is one.

        No blow passes along a link, so whoever stands on its end must not bar it: the mover gets
        off on the nearest free square.
        """
        end = self.scene.board.links.get(square)
        if not end or not (self.secrets or self.scene.is_revealed(end)):
            return None
        found = [end]
        for each in found:
            if each not in self.blocked and each not in self.no_stop:
                return each
            if each in self.no_stop:
                found += [other for other in self.beside(each) if other not in found]
        return None

    def _moves(
        self, square: Square, *, may_feat: bool
    ) -> Iterator[tuple[Square, float, bool, bool]]:
        for other in self.beside(square):
            risky = self.is_risky(square, other)
            if risky and self.gait.wary:
                continue
            if other not in self.blocked:
                yield other, 1, False, risky
            if may_feat and other in self.featable:
                lucky = self.advantage == "luck"
                for landing, crossed in self._landing(square, other, 2 if lucky else 1):
                    yield landing, crossed + 1, True, lucky or self.is_risky(square, landing)
            elif other in self.jumpable:
                for landing, _crossed in self._landing(square, other, 1):
                    risky = self.is_risky(square, landing)
                    if not (risky and self.gait.wary):
                        yield landing, self.jump, False, risky
        for other in self.slants(self, square) if self.slants else ():
            risky = self.is_risky(square, other)
            if not (risky and self.gait.wary):
                yield other, SLANT, False, risky

    def beside(self, square: Square) -> list[Square]:
        state, width = self.scene.state, self.scene.board.width
        if self.passes and "walls" in self.passes:
            floor = (each for each in around(square) if each in self.scene.board.marks)
            ways = {*floor, *self.scene.beside(square)}
            return sorted(each for each in ways if self.secrets or self.scene.is_revealed(each))
        return [
            other
            for other, door in self.scene.board.ways[square]
            if (door is None or state.doors[door] == "open")
            and (self.secrets or state.revealed[other[1] * width + other[0]])
        ]

    def is_risky(self, square: Square, other: Square) -> bool:
        if other in self.risky:
            return True
        return bool(self.risky_edges) and not self.risky_edges.isdisjoint(
            edges_along(square, other)
        )

    def _landing(self, start: Square, over: Square, most: int) -> Iterator[tuple[Square, int]]:
        """The free square straight across, if there is one, and how many squares are crossed."""
        dx, dy = over[0] - start[0], over[1] - start[1]
        for crossed in range(1, most + 1):
            beyond = over[0] + dx, over[1] + dy
            if beyond not in self.beside(over):
                return
            if not (beyond in self.blocked or beyond in self.no_stop or beyond in self.risky):
                yield beyond, crossed
            if beyond not in self.featable:
                return
            over = beyond
