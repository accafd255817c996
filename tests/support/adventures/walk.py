"""A lone, lucky knight who plays an adventure by real commands while the monsters stand still."""

from heapq import heappop, heappush

from tests.support.dungeon.stage import Stage, door
from tqt.dungeon import content
from tqt.dungeon.checking.reachability import board_of
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.grid import sides
from tqt.dungeon.rules.special.things.objects import CARRIED, LYING

LUCK = {"attack": "skull", "dodge": "crown", "anxiety": "skull"}
MOST_ROUNDS = 200
DETOUR = 20
"""The steps that he will go out of his way to miss a trap, a monster or a secret door."""


class Walk(Stage):
    """His blows all land, and every trap misses him."""

    def __init__(self, adventure, pace=6):
        """`pace` is what each of his movement dice shows."""
        self.luck = LUCK | {"move": pace}
        super().__init__(Scenario(adventure, content.bundled()), party=["knight"])
        self.adventure, self.board = adventure, board_of(adventure, content.bundled())
        self.ladders = {link.at: link.to for link in adventure.links}
        self.be_lucky()

    def act(self, verb, **aim):
        for _turn in range(3):
            if verb in ("step", "open") and not self.state.move and not self.barred("move"):
                self.do("move", "knight")
                self.be_lucky()
            offer = self.offer(verb, "knight")
            wanted = aim.get("square") or aim.get("value")
            if not offer.barred and wanted in (offer.squares or offer.values or ()):
                break
            self.next_turn()
        self.do(verb, "knight", **aim)
        self.be_lucky()

    def barred(self, verb):
        return self.offer(verb, "knight").barred

    def next_turn(self):
        assert self.state.round < MOST_ROUNDS, "he is getting nowhere"
        self.end_turn()
        self.be_lucky()

    def be_lucky(self):
        while self.state.phase != "ended" and (self.prompt or self.state.turn != "knight"):
            if not self.prompt:
                self.end_turn()
            elif self.prompt.roll:
                self.roll(f"{self.luck.get(self.prompt.key, 'kite')} " * self.prompt.roll.count)
            else:
                self.answer(self.prompt.options[0].id)

    def go(self, *squares):
        for square in squares:
            while self["knight"].square != square:
                self.act("step", square=square)

    def through(self, a, b):
        self.go(a)
        self.act("open", value=door(a, b))
        self.go(b)

    def foe_at(self, square):
        return next((f.id for f in self.monsters() if f.square == square), None)

    def monsters(self):
        return [f for f in self.state.figures.values() if f.on_board and not f.friendly]

    def slay(self, stand, at):
        self.go(stand)
        foe = self.foe_at(at)
        while self[foe].on_board:
            self.act("attack", value=foe)

    def wins_by(self, exit):
        self.go(exit)
        if not self.state.move:
            self.next_turn()
            self.move("knight", "1 1")
        self.do("leave", "knight")
        return self.state.phase == "ended" and self.state.won

    # Finding his own way, with the EW's map in his pocket

    def route(self, goal):
        """The squares from his own to `goal`, which may be a prop's, or None if a gate is shut."""
        risky = {square for trap in self.adventure.traps for square in trap.squares}
        risky |= {monster.square for monster in self.monsters()}
        queue, seen = [(0, [self["knight"].square])], set()
        while queue:
            cost, path = heappop(queue)
            if path[-1] == goal:
                return path
            if path[-1] in seen or path[-1] in self.board.impassable:
                continue
            seen.add(path[-1])
            for other, way in self.board.ways[path[-1]]:
                state = self.state.doors.get(way, "open")
                if state == "open" or not self.is_shut_to_him(way):
                    extra = DETOUR * (other in risky or state == "secret")
                    heappush(queue, (cost + 1 + extra, [*path, other]))
            if other := self.ladders.get(path[-1]):
                heappush(queue, (cost + 1, [*path, other]))
        return None

    def is_shut_to_him(self, way):
        keys = {each.key for each in self.adventure.doors if door(*sides(each.edge)) == way}
        return way in self.board.levers or not keys <= {"", *CARRIED[self["knight"]]}

    def approach(self, goal):
        """Open, search and fight his way until he is beside it."""
        while True:
            here, ahead, *beyond = self.route(goal)
            if self.ladders.get(here) == ahead:
                self.climb()
                continue
            way = self.state.doors.get(door(here, ahead), "open")
            if way == "secret":
                self.search_for_doors()
            elif way == "closed":
                self.act("open", value=door(here, ahead))
            elif not beyond:
                return
            elif self.foe_at(ahead):
                self.slay(here, ahead)
            else:
                self.act("step", square=ahead)

    def climb(self):
        self.next_turn()
        self.move("knight", "6 6")
        self.do("climb", "knight")

    def search_for_doors(self):
        """Nobody searches while watched (7.5), so he clears the room first."""
        here = self["knight"].square
        watchers = [f.square for f in self.monsters() if f.square in self.board.area(here)]
        if watchers:
            self.visit(watchers[0])
        else:
            self.act("search", value="doors")

    def visit(self, square):
        """Work the lever or chest there, or else take the square from whoever holds it."""
        if square == self["knight"].square:
            return
        self.approach(square)
        if square in self.board.impassable:
            self.act(f"operate:{self.board.prop_at[square].kind}", square=square)
        else:
            if self.foe_at(square):
                self.slay(self["knight"].square, square)
                for name in [each.name for each in LYING[self.state] if each.square == square]:
                    self.act("pick_up_object", value=name)
            if self.state.phase != "ended":
                self.go(square)

    def nearest(self, squares):
        routes = [route for route in map(self.route, squares) if route]
        assert routes, f"there is no way to any of {squares}"
        return min(routes, key=len)[-1]
