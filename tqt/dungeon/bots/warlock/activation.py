"""One monster's best activation: its deeds, and the square on which it ends."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tqt.dungeon.bots.map_model import Field
from tqt.dungeon.bots.warlock import valuation
from tqt.dungeon.bots.warlock.board_model import FAR, BoardModel, Fighter
from tqt.dungeon.bots.warlock.end_squares import Footing, Spot, footing
from tqt.dungeon.bots.warlock.monster_actions import Deed, Repertoire, appeal
from tqt.dungeon.bots.warlock.offer_lookup import aim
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
"""What a square nearer to its quarry is worth."""
STAND_OFF = 5
"""How far from the party is far enough."""
COMPANY = 8
"""How near a friend must be to put heart into a coward."""


class Course(NamedTuple):
    score: float
    spot: Spot
    before: tuple[Deed, ...] = ()
    after: tuple[Deed, ...] = ()
    door: str = ""


def plan(fray: BoardModel, monster: Fighter) -> Order:
    """The fray is then left as the order would leave it."""
    survey = fray.look_at(monster.id).survey
    if survey is None or not fray.foes:
        return Order(monster.id, monster.token.name, (monster.square,), (WAITS(),), ())
    return _Activation(fray, monster, survey).order()


class _Activation:
    def __init__(self, fray: BoardModel, monster: Fighter, survey: Survey) -> None:
        self.fray, self.monster, self.sheet = fray, monster, survey.sheet
        self.here, self.offers = Spot(monster.squares, 0), fray.offers(monster.id)
        self.walking = fray.view.active == monster.id and fray.view.points is not None
        self.has_struck = fray.view.active == monster.id and not self.walking
        self.rolls = not self._may("step") and self._may("move")
        self.points = self._points(survey)
        self.footing = Footing([], lambda square: [square])
        if self.points:
            self.footing = footing(fray, monster, survey.reach, self.points)
        self.deeds = Repertoire(fray, monster, self.sheet).deeds()
        self.afraid = monster.leaning.timid and self._is_afraid()
        self.shy = self.afraid or (monster.leaning.wary and any(d.is_ranged for d in self.deeds))
        self.toll = self._parting_blows() if monster.square in survey.reach.gait.threats else 0
        waiting = (f for f in fray.ready() if f is not monster and not f.leaning.wary)
        near = (f for f in waiting if 1 < fray.to_foes.get(f.square, FAR) <= f.sheet.max_move + 1)
        self.followers = [each.square for each in near]

    def _may(self, verb: str) -> bool:
        return verb in self.offers and not self.offers[verb].barred

    def _points(self, survey: Survey) -> float:
        if self.rolls:
            return min(self.sheet.max_move, int(USUAL_PIPS * max(1, self.sheet.move_dice)))
        if self.walking:
            return self.fray.view.points or 0
        most = self.sheet.speed.most if self.sheet.speed else self.sheet.max_move
        return max([most, *(cost for cost, _ in survey.reach.steps.values())]) * self._may("step")

    def _is_afraid(self) -> bool:
        monster, token = self.monster, self.monster.token
        friends = (each for each in self.fray.monsters if each is not monster)
        alone = all(distance(each.square, monster.square) > COMPANY for each in friends)
        return alone or 2 * token.lp <= token.max_lp

    def _parting_blows(self) -> float:
        """What it risks by leaving a combat area (H6.20·A)."""
        fray, beside = self.fray, self.fray.chart.beside(self.monster.square)
        foes = (foe for foe in fray.foes if foe.square in beside and not foe.token.prone)
        defense = self.sheet.defense.value // 2
        return sum(valuation.of_dice(fray, foe.attack, defense, self.monster) for foe in foes) / 2

    def order(self) -> Order:
        # Of equals the first is taken, and staying put comes first.
        course = max(self._fights(), key=lambda each: each.score, default=None) or self._march()
        monster, spot = self.monster, course.spot
        path = [monster.square] if spot is self.here else self.footing.path(spot.squares[0])
        acts: list[Act] = [deed.act for deed in course.before]
        words: list[Message] = [deed.words for deed in course.before]
        if self.rolls and (len(path) > 1 or course.door):
            acts.append(Act("move"))
        if len(path) > 1:
            acts.append(Act("step", path[-1]))
            words.append((ROLLS if self.rolls else WALKS)(n=len(path) - 1))
        if course.door:
            acts.append(Act("open", target=course.door))
            words.append(OPENS())
        acts += (deed.act for deed in course.after)
        words += (deed.words for deed in course.after)
        deeds = (*course.before, *course.after)
        aims = dict.fromkeys(d.target.square for d in deeds if d.target and d.target is not monster)
        self._imagine(spot, deeds)
        name, said = monster.token.name, tuple(words) or (WAITS(),)
        return Order(monster.id, name, tuple(path), said, tuple(aims), tuple(acts))

    def _imagine(self, spot: Spot, deeds: tuple[Deed, ...]) -> None:
        self.monster.squares = spot.squares
        self.fray.imagined |= spot is not self.here
        for deed in deeds:
            if deed.target:
                deed.target.harmed += deed.damage
                deed.target.afflicted.update(deed.afflicts)

    def _fights(self) -> Iterator[Course]:
        """Every course with a deed in it."""
        points = self.sheet.ap
        # Under P2 a move never takes the place of the Main action, nor a second deed the move's.
        most = min(2, points - ("action_types" in self.fray.switches and points > 1))
        if self.afraid and self.footing.spots and not self.walking:
            most = min(most, int(not self.has_struck))
        with_a_move = min(most, points - (not self.walking))
        if not (most and self.deeds):
            return
        if standing := self._sequence(self.here, most):
            yield Course(_value(standing) + self._poise(self.here), self.here, standing)
        if not (with_a_move and self.footing.spots):
            return
        ranked = sorted(((self._poise(s), s) for s in self.footing.spots), key=lambda p: -p[0])
        if standing and self.shy and not self.walking:
            first = standing[:with_a_move]
            yield Course(_value(first) + ranked[0][0], ranked[0][1], first)
        best_poise = None
        for deed in self.deeds:
            if self.afraid and not deed.is_ranged:
                continue
            for poise, spot in ranked:
                # A lesser deed can only win from a better square.
                if best_poise is not None and poise <= best_poise:
                    break
                if deed.works(spot):
                    best_poise, after = poise, self._sequence(spot, with_a_move, deed)
                    yield Course(_value(after) + poise, spot, (), after)
                    break

    def _sequence(self, spot: Spot, most: int, first: Deed | None = None) -> tuple[Deed, ...]:
        first = first or next((deed for deed in self.deeds if self._can(deed, spot)), None)
        if first is None or most < 2:
            return (first,) if first else ()
        mp = (self.sheet.mp or 0) - first.mp
        for deed in self.deeds:
            kinds = first.act.verb, deed.act.verb
            fresh = first.again if kinds[0] == kinds[1] else not all(map(_is_use, kinds))
            if fresh and (not deed.mp or deed.mp < mp) and self._can(deed, spot):
                return first, deed
        return (first,)

    def _can(self, deed: Deed, spot: Spot) -> bool:
        if spot is self.here and not self.fray.imagined:
            return aim(self.fray, self.monster.id, deed.act) is not None
        return deed.works(spot)

    def _poise(self, spot: Spot) -> float:
        """What a square is worth to a monster that is fighting, apart from its deeds."""
        square = spot.squares[0]
        score = -self.monster.leaning.haste * spot.cost - self.toll * (spot is not self.here)
        if self.shy:
            gap = min(STAND_OFF, self.fray.to_foes.get(square, FAR))
            return score + (0.25 if self.afraid else 0.08) * gap + 0.3 * (gap > 1)
        if self.followers and spot is not self.here and not self.walking:
            # The far side of its target, to leave the near side to those who come after.
            room = min(distance(square, other) for other in self.followers)
            return 0.01 * (min(room, 12) - 12) - 0.002 * spot.cost - self.toll
        return score

    def _march(self) -> Course:
        """With nothing to strike at."""
        monster, spots = self.monster, [self.here, *self.footing.spots]
        if self.afraid or (self.has_struck and monster.leaning.wary):
            self.shy = True
            return Course(0, max(spots, key=self._poise))
        at_its_post = monster.leaning.posted and monster.token.lp >= monster.token.max_lp
        engaged = self.has_struck and self.fray.to_foes.get(monster.square) == 1
        if engaged or (at_its_post and not self.walking) or not self.points:
            return Course(0, self.here)
        field, through_doors = self._way_to_quarry()
        if through_doors and (course := self._to_door(field)):
            return course
        nearest = 2 if self.shy else 1

        def score(spot: Spot) -> float:
            gap = min(field.get(square, FAR) for square in spot.squares)
            toll = self.toll * (spot is not self.here)
            return -APPROACH * abs(gap - nearest) - 0.001 * spot.cost - toll

        return Course(0, max(spots, key=score))

    def _way_to_quarry(self) -> tuple[Field, bool]:
        fray, monster = self.fray, self.monster
        hands = monster.token.rank == "antagonist"
        quarries = [foe for foe in fray.foes if not foe.token.buried] or fray.foes
        for doors, traps in ((False, False), (False, True), (True, True))[: 2 + hands]:
            traps |= "traps" in monster.immune
            fields = ((foe, fray.field([foe], doors=doors, traps=traps)) for foe in quarries)
            if ways := [(foe, field) for foe, field in fields if monster.square in field]:
                return min(ways, key=lambda way: self._reluctance(*way))[1], doors
        return {}, False

    def _reluctance(self, foe: Fighter, field: Field) -> float:
        fray = self.fray
        taken = {square for other in fray.others(self.monster) for square in other.squares}
        hemmed_in = taken.issuperset(fray.chart.beside(foe.square))
        return (field[self.monster.square] + 4 * hemmed_in) / appeal(fray, self.monster, foe)

    def _to_door(self, field: Field) -> Course | None:
        chart = self.fray.chart
        path = chart.descend(field, self.monster.square, doors=True, traps=True)
        spots: dict[Square, Spot] = {s.squares[0]: s for s in (*self.footing.spots, self.here)}
        for front, beyond in pairwise(path):
            if (edge := edge_between(front, beyond)) in chart.shut:
                spot = spots.get(front)
                in_reach = spot and spot.cost + 1 <= self.points
                return Course(0, spot, door=chart.doors[edge].id) if spot and in_reach else None
        return None


def _value(deeds: tuple[Deed, ...]) -> float:
    return sum(deed.value for deed in deeds)


def _is_use(verb: str) -> bool:
    return verb.startswith("use:")
