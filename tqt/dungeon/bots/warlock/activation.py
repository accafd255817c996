"""One monster's best activation: its actions, and the square on which it ends."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tqt.dungeon.bots.map_model import Distances
from tqt.dungeon.bots.warlock import valuation
from tqt.dungeon.bots.warlock.board_model import FAR, BoardModel, Fighter
from tqt.dungeon.bots.warlock.end_squares import EndSquares, Spot, end_squares
from tqt.dungeon.bots.warlock.monster_actions import MonsterActions, ScoredAction, target_priority
from tqt.dungeon.bots.warlock.offer_lookup import find_offer
from tqt.dungeon.bots.warlock.proposal import Act, Order
from tqt.dungeon.model.grid import Square, distance, edge_between
from tqt.dungeon.views.view import Survey
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

WALKS = phrase("plan.walks", ngettext("moves %(n)s square", "moves %(n)s squares"))
ROLLS = phrase(
    "plan.rolls",
    ngettext("rolls to move %(n)s square", "rolls to move %(n)s squares"),
)
OPENS = phrase("plan.opens", _("opens a door"))
WAITS = phrase("plan.waits", _("stays where it is"))

USUAL_PIPS = 3.5
APPROACH = 0.05
"""What a square nearer to its target is worth."""
TERRAIN_HARM = 0.4
"""What it gives up so as not to be harmed once by terrain."""
STAND_OFF = 5
"""The distance from the party at which a monster that keeps away is content."""
FRIEND_DISTANCE = 8
"""A coward with no other monster within this distance is afraid."""


class Candidate(NamedTuple):
    score: float
    spot: Spot
    before: tuple[ScoredAction, ...] = ()
    after: tuple[ScoredAction, ...] = ()
    door: str = ""


def plan(board: BoardModel, monster: Fighter) -> Order:
    """It also moves the monster on `board`, so that the next one plans round it."""
    survey = board.look_at(monster.id).survey
    if survey is None or not board.foes:
        return Order(monster.id, monster.token.name, (monster.square,), (WAITS(),), ())
    return _Activation(board, monster, survey).order()


class _Activation:
    def __init__(self, board: BoardModel, monster: Fighter, survey: Survey) -> None:
        self.board, self.monster, self.sheet = board, monster, survey.sheet
        self.here, self.offers = Spot(monster.squares, 0), board.offers(monster.id)
        self.walking = board.view.active == monster.id and board.view.points is not None
        self.has_struck = board.view.active == monster.id and not self.walking
        self.rolls = not self._may("step") and self._may("move")
        self.points = self._points(survey)
        self.end_squares = EndSquares([], lambda square: [square])
        if self.points:
            self.end_squares = end_squares(board, monster, survey.reach, self.points)
        self.actions = MonsterActions(board, monster, self.sheet).actions()
        self.afraid = monster.preferences.timid and self._is_afraid()
        self.keeps_distance = self.afraid or (
            monster.preferences.wary and any(d.is_ranged for d in self.actions)
        )
        self.leaving_cost = (
            self._parting_blows() if monster.square in survey.reach.gait.threats else 0
        )
        waiting = (f for f in board.ready() if f is not monster and not f.preferences.wary)
        near = (f for f in waiting if 1 < board.to_foes.get(f.square, FAR) <= f.sheet.max_move + 1)
        self.next_monsters = [each.square for each in near]

    def _may(self, verb: str) -> bool:
        return verb in self.offers and not self.offers[verb].barred

    def _points(self, survey: Survey) -> float:
        if self.rolls:
            return min(self.sheet.max_move, int(USUAL_PIPS * max(1, self.sheet.move_dice)))
        if self.walking:
            return self.board.view.points or 0
        most = self.sheet.speed.most if self.sheet.speed else self.sheet.max_move
        return max([most, *(cost for cost, _ in survey.reach.steps.values())]) * self._may("step")

    def _is_afraid(self) -> bool:
        monster, token = self.monster, self.monster.token
        friends = (each for each in self.board.monsters if each is not monster)
        alone = all(distance(each.square, monster.square) > FRIEND_DISTANCE for each in friends)
        return alone or 2 * token.lp <= token.max_lp

    def _parting_blows(self) -> float:
        """What it risks by leaving a combat area (H6.20·A)."""
        board, beside = self.board, self.board.map.beside(self.monster.square)
        foes = (foe for foe in board.foes if foe.square in beside and not foe.token.prone)
        defense = self.sheet.defense.value // 2
        return sum(valuation.of_dice(board, foe.attack, defense, self.monster) for foe in foes) / 2

    def order(self) -> Order:
        # Of equals the first is taken, and staying put comes first.
        candidate = (
            max(self._fights(), key=lambda each: each.score, default=None) or self._approach()
        )
        monster, spot = self.monster, candidate.spot
        path = [monster.square] if spot is self.here else self.end_squares.path(spot.squares[0])
        acts: list[Act] = [action.act for action in candidate.before]
        words: list[Message] = [action.words for action in candidate.before]
        if self.rolls and (len(path) > 1 or candidate.door):
            acts.append(Act("move"))
        if len(path) > 1:
            acts.append(Act("step", path[-1]))
            words.append((ROLLS if self.rolls else WALKS)(n=len(path) - 1))
        if candidate.door:
            acts.append(Act("open", target=candidate.door))
            words.append(OPENS())
        acts += (action.act for action in candidate.after)
        words += (action.words for action in candidate.after)
        actions = (*candidate.before, *candidate.after)
        aims = dict.fromkeys(
            d.target.square for d in actions if d.target and d.target is not monster
        )
        self._apply_to_board(spot, actions)
        name, said = monster.token.name, tuple(words) or (WAITS(),)
        return Order(monster.id, name, tuple(path), said, tuple(aims), tuple(acts))

    def _apply_to_board(self, spot: Spot, actions: tuple[ScoredAction, ...]) -> None:
        self.monster.squares = spot.squares
        self.board.has_planned_moves |= spot is not self.here
        for action in actions:
            if action.target:
                action.target.harmed += action.damage
                action.target.afflicted.update(action.afflicts)

    def _fights(self) -> Iterator[Candidate]:
        """Every candidate that includes an action besides moving."""
        points = self.sheet.ap
        # With one Main action, the point that is meant for the move buys no second action.
        most = min(2, points - (self.board.facts.one_main_action and points > 1))
        if self.afraid and self.end_squares.spots and not self.walking:
            most = min(most, int(not self.has_struck))
        with_a_move = min(most, points - (not self.walking))
        if not (most and self.actions):
            return
        if standing := self._sequence(self.here, most):
            yield Candidate(_value(standing) + self._position_score(self.here), self.here, standing)
        if not (with_a_move and self.end_squares.spots):
            return
        ranked = sorted(
            ((self._position_score(s), s) for s in self.end_squares.spots), key=lambda p: -p[0]
        )
        if standing and self.keeps_distance and not self.walking:
            first = standing[:with_a_move]
            yield Candidate(_value(first) + ranked[0][0], ranked[0][1], first)
        best_position = None
        for action in self.actions:
            if self.afraid and not action.is_ranged:
                continue
            for position, spot in ranked:
                # A lesser action can only win from a better square.
                if best_position is not None and position <= best_position:
                    break
                if action.works(spot):
                    best_position, after = position, self._sequence(spot, with_a_move, action)
                    yield Candidate(_value(after) + position, spot, (), after)
                    break

    def _sequence(
        self, spot: Spot, most: int, first: ScoredAction | None = None
    ) -> tuple[ScoredAction, ...]:
        first = first or next((action for action in self.actions if self._can(action, spot)), None)
        if first is None or most < 2:
            return (first,) if first else ()
        mp = (self.sheet.mp or 0) - first.mp
        for action in self.actions:
            kinds = first.act.verb, action.act.verb
            fresh = first.again if kinds[0] == kinds[1] else not all(map(_is_use, kinds))
            if fresh and (not action.mp or action.mp < mp) and self._can(action, spot):
                return first, action
        return (first,)

    def _can(self, action: ScoredAction, spot: Spot) -> bool:
        if spot is self.here and not self.board.has_planned_moves:
            return find_offer(self.board, self.monster.id, action.act) is not None
        return action.works(spot)

    def _position_score(self, spot: Spot) -> float:
        """What a square is worth to a monster that is fighting, apart from its actions."""
        square = spot.squares[0]
        score = -self.monster.preferences.step_cost * spot.cost - self.leaving_cost * (
            spot is not self.here
        )
        score -= self._harm(spot)
        if self.keeps_distance:
            gap = min(STAND_OFF, self.board.to_foes.get(square, FAR))
            return score + (0.25 if self.afraid else 0.08) * gap + 0.3 * (gap > 1)
        if self.next_monsters and spot is not self.here and not self.walking:
            # The far side of its target, to leave the near side to those who come after.
            room = min(distance(square, other) for other in self.next_monsters)
            return (
                0.01 * (min(room, 12) - 12)
                - 0.002 * spot.cost
                - self.leaving_cost
                - self._harm(spot)
            )
        return score

    def _harm(self, spot: Spot) -> float:
        """What terrain would do to it on the way there, and for staying."""
        ground, square = self.board.map.ground, spot.squares[0]
        if not (ground.bad_to_enter or ground.bad_to_stay):
            return 0
        path = [square] if spot is self.here else self.end_squares.path(square)
        return TERRAIN_HARM * ground.harms(path)

    def _approach(self) -> Candidate:
        """The best move for a monster that has no action worth taking."""
        monster, spots = self.monster, [self.here, *self.end_squares.spots]
        if self.afraid or (self.has_struck and monster.preferences.wary):
            self.keeps_distance = True
            return Candidate(0, max(spots, key=self._position_score))
        at_its_post = monster.preferences.posted and monster.token.lp >= monster.token.max_lp
        engaged = self.has_struck and self.board.to_foes.get(monster.square) == 1
        if engaged or (at_its_post and not self.walking) or not self.points:
            return Candidate(0, self.here)
        distances, through_doors = self._way_to_target()
        if through_doors and (candidate := self._to_door(distances)):
            return candidate
        nearest = 2 if self.keeps_distance else 1

        def score(spot: Spot) -> float:
            gap = min(distances.get(square, FAR) for square in spot.squares)
            leaving_cost = self.leaving_cost * (spot is not self.here)
            return (
                -APPROACH * abs(gap - nearest) - 0.001 * spot.cost - leaving_cost - self._harm(spot)
            )

        return Candidate(0, max(spots, key=score))

    def _way_to_target(self) -> tuple[Distances, bool]:
        board, monster = self.board, self.monster
        hands = monster.token.rank == "antagonist"
        targets = [foe for foe in board.foes if not foe.token.buried] or board.foes
        for doors, traps in ((False, False), (False, True), (True, True))[: 2 + hands]:
            traps |= "traps" in monster.immune
            measured = ((foe, board.distances([foe], doors=doors, traps=traps)) for foe in targets)
            if ways := [
                (foe, distances) for foe, distances in measured if monster.square in distances
            ]:
                return min(ways, key=lambda way: self._target_cost(*way))[1], doors
        return {}, False

    def _target_cost(self, foe: Fighter, distances: Distances) -> float:
        board = self.board
        taken = {square for other in board.others(self.monster) for square in other.squares}
        hemmed_in = taken.issuperset(board.map.beside(foe.square))
        return (distances[self.monster.square] + 4 * hemmed_in) / target_priority(
            board, self.monster, foe
        )

    def _to_door(self, distances: Distances) -> Candidate | None:
        map_model = self.board.map
        path = map_model.path_down(distances, self.monster.square, doors=True, traps=True)
        spots: dict[Square, Spot] = {s.squares[0]: s for s in (*self.end_squares.spots, self.here)}
        for front, beyond in pairwise(path):
            if (edge := edge_between(front, beyond)) in map_model.shut:
                spot = spots.get(front)
                in_reach = spot and spot.cost + 1 <= self.points
                return (
                    Candidate(0, spot, door=map_model.doors[edge].id) if spot and in_reach else None
                )
        return None


def _value(actions: tuple[ScoredAction, ...]) -> float:
    return sum(action.value for action in actions)


def _is_use(verb: str) -> bool:
    return verb.startswith("use:")
