"""Where to stand in a fight, and what to do from there."""

from functools import cached_property

from tqt.dungeon.bots.map_model import Distances
from tqt.dungeon.bots.party import plays, supplies, travel
from tqt.dungeon.bots.party.danger import DEATH, Danger
from tqt.dungeon.bots.party.memory import Memory
from tqt.dungeon.bots.party.situation import Situation, is_helpless, is_hurt
from tqt.dungeon.bots.party.valuation import Valuer
from tqt.dungeon.model.grid import Square, distance, sides
from tqt.dungeon.views.tokens import Token
from tqt.engine.commands import Command

USUAL_MOVE = 6
STANDOFF = 5
"""How far from the enemy the fragile like to be."""
GAIN = 0.15
"""The smallest gain in score that justifies a move, since a move can be fumbled."""
CAUTION, FRAGILE_CAUTION, LEAST_CAUTION = 1.3, 1.2, 0.15
"""The weight of danger. It falls while nothing happens, as some enemies keep to their post."""
APPROACH, SUPPORT = 0.1, 0.25
"""What a step toward the enemy is worth, and the same while a friend is under attack."""
UNTRIED = 0.07
"""The price of a step on ground that nobody has searched for traps."""
NEXT_TURN = 0.3
FLIGHT = 0.4
"""What a step toward the exit is worth to one who is fleeing."""


def fight(now: Situation, valuer: Valuer, memory: Memory) -> Command | None:
    tactics = Tactics(now, valuer, memory)
    if tactics.leaves and (command := now.do("leave")):
        return command
    if now.moving:
        return _step(tactics) or _strike(now, tactics.play)
    may_move = "move" in now.offers or "step" in now.offers
    # A summoner who walks may lose sight of its elemental.
    may_move &= not any(verb.startswith("release:") for verb in now.offers)
    if not may_move or tactics.strikes_first():
        return _strike(now, tactics.play)
    return _set_off(tactics) or _strike(now, tactics.play)


def _strike(now: Situation, play: plays.Play | None) -> Command | None:
    if play and play.command.verb == "attack" and _is_near_exhaustion(now.me):
        # Any other action breaks the run of blows, and so does ending the turn without one (H20).
        return now.do("sneak")
    return play and play.command


def _is_near_exhaustion(token: Token) -> bool:
    counts = (dict(badge.text.params) for badge in token.badges if badge.text.key == "badge.blows")
    return any(int(str(count["n"])) + 1 >= int(str(count["most"])) for count in counts)


def _step(tactics: "Tactics") -> Command | None:
    now = tactics.now
    square = tactics.choose(now.stops, acts=now.sheet.ap > 0, gain=0.02)
    return now.do("step", square) if square else None


def _set_off(tactics: "Tactics") -> Command | None:
    now = tactics.now
    if "move" not in now.offers or (now.me.rank != "adventurer" and now.stops):
        square = tactics.choose(now.stops, acts=now.sheet.ap > 1, gain=0.02)
        return now.do("step", square) if square else None
    if tactics.leaves or tactics.choose(tactics.within_a_move, acts=now.sheet.ap > 1, gain=GAIN):
        return now.do("move")
    stuck = not (tactics.hangs_back or now.is_engaged(now.here))
    return travel.clear_the_way(now, tactics.distances) if stuck else None


class Tactics:
    """Scores are in LP: the harm done to the enemy, less the harm to come in its turn."""

    def __init__(self, now: Situation, valuer: Valuer, memory: Memory) -> None:
        self.now, self._valuer = now, valuer
        self._danger, self._afar = Danger(now), plays.from_afar(now, valuer)
        dice = now.sheet.attack.value
        self._blows = {enemy.id: valuer.blow(enemy, dice) for enemy in now.enemies}
        self._alert = [enemy for enemy in now.threats if not is_helpless(enemy)]
        is_useless = not (now.fights and any(self._blows[enemy.id] for enemy in now.threats))
        is_special = now.me in now.allies or any(enemy.extras for enemy in now.threats)
        self.hangs_back = now.me.id in now.fragile or (is_useless and is_special)
        least = FRAGILE_CAUTION if self.hangs_back and not memory.stalled else LEAST_CAUTION
        self._caution = max(least, CAUTION * memory.patience * (1 + self.hangs_back / 2))
        taken = {token.square for token in now.friends if token is not now.me}
        beside = [s for s, near in now.contact.items() if any(e in now.threats for e in near)]
        beside = [square for square in beside if square not in now.map.impassable]
        self.distances = now.routes.distances([s for s in beside if s not in taken] or beside)
        self._to_enemy = now.routes.distances(enemy.square for enemy in self._alert or now.threats)
        self._doorways = {square for door in now.view.doors for square in sides(door.edge)}
        self._summoner = next((t for t in now.party if t.id == now.seat), None)
        self._tried = memory.tried(now)
        self._way_out = self._flight()
        self.leaves = self._way_out.get(now.here) == 0

    def _flight(self) -> Distances:
        """The way to the exits, if nothing is left that is worth its life."""
        now = self.now
        hurt = is_hurt(now.me) and self.hangs_back
        flees = supplies.is_spent(now) or (now.accomplished and (hurt or now.mission.is_urgent))
        return now.routes.distances(now.view.exits) if flees and now.me in now.able else {}

    @cached_property
    def play(self) -> plays.Play | None:
        """The best one where it stands. Healing counts for more when death is near."""
        here, danger = self.now.here, self._danger
        offered = (
            play._replace(worth=play.worth + danger.at(here) - danger.at(here, healed=play.heals))
            if play.heals
            else play
            for play in plays.on_offer(self.now, self._valuer)
        )
        return max(
            (play for play in offered if play.worth > 0), key=lambda p: p.worth, default=None
        )

    def strikes_first(self) -> bool:
        """Whether acting from here, and then again or moving, beats a move now."""
        now, play = self.now, self.play
        if not play or now.here in now.peril:
            return False
        squares, ap = self.within_a_move, now.sheet.ap
        times = min(ap, 1 if now.facts.one_main_action else 2)
        stay = self._standing(now.here) + self._in_melee(now.here, times)[1]
        stay += play.worth * (times if not play.heals else 1 + (times > 1) / 2)
        toll = GAIN + self._parting_blows()
        away = max((self._score(square, acts=False) for square in squares), default=stay) - toll
        if ap <= 1:
            return stay >= away
        charge = max((self._score(square, acts=True) for square in squares), default=stay) - toll
        return max(stay, play.worth + away) >= charge

    @cached_property
    def within_a_move(self) -> list[Square]:
        now = self.now
        walls = {square for enemy in self._alert for square in enemy.squares}
        walls |= {t.square for t in now.friends if t is not now.me and now.is_engaged(t.square)}
        taken = {square for token in now.view.tokens for square in token.squares}
        near = now.map.spread([now.here], walls, min(USUAL_MOVE, now.sheet.max_move))
        return [square for square in near if square not in taken]

    def choose(self, squares: list[Square], *, acts: bool, gain: float) -> Square | None:
        """The best of them, if it is that much better than staying."""
        now = self.now
        top = self._score(now.here, acts) + gain + self._parting_blows() - 5 * now.me.sunk
        scores = ((self._score(s, acts) - UNTRIED * self._untried(s), s) for s in squares)
        better = sorted((each for each in scores if each[0] > top), reverse=True)
        return next((square for _score, square in better if self._is_allowed(square)), None)

    def _untried(self, square: Square) -> int:
        survey = self.now.view.survey
        if survey and square in survey.reach.steps:
            return sum(step not in self._tried for step in survey.reach.path(square))
        return 0 if square in self._tried else distance(self.now.here, square) // 2

    def _parting_blows(self) -> float:
        now = self.now
        beside = (enemy for enemy in now.contact.get(now.here, ()) if not is_helpless(enemy))
        return sum(map(self._valuer.menace, beside)) if now.facts.parting_blows else 0

    def _is_allowed(self, square: Square) -> bool:
        """An elemental breaks loose out of its summoner's sight (12.6·B)."""
        now, summoner = self.now, self._summoner
        if now.me.rank != "elemental" or not summoner:
            return True
        return now.map.sees(summoner.square, square, now.figures)

    def _score(self, square: Square, acts: bool) -> float:
        """What it could do from there counts at a discount, if it must wait for its next turn."""
        blow, relief = self._in_melee(square, int(acts))
        action = max(blow + relief, self._from_afar(square, blow + relief))
        return self._standing(square) + (action if acts else NEXT_TURN * action)

    def _standing(self, square: Square) -> float:
        now = self.now
        if square in self._way_out:
            if not self._way_out[square]:
                return DEATH
            score = -FLIGHT * self._way_out[square]
        elif self.hangs_back:
            score = -0.08 * abs(self._to_enemy.get(square, 30) - STANDOFF)
        else:
            pull = SUPPORT if self._danger.friend_at_risk else APPROACH
            score = -pull * (0 if square in now.contact else 1 + self.distances.get(square, 30))
        # No friend gets past one who is engaged (6.8).
        if square in now.contact and len(now.able) > 1:
            score -= 0.3 * (square in self._doorways or len(now.map.floor[square]) < 3)
        score -= self._caution * self._danger.at(square) + self._harms(square)
        return score - 3 * (square in now.peril) - 0.002 * distance(now.here, square)

    def _harms(self, square: Square) -> int:
        """What terrain would do to it on the way there, and for staying."""
        now, survey = self.now, self.now.view.survey
        if not now.view.terrains:
            return 0
        known = survey and square in survey.reach.steps
        way = survey.reach.path(square) if survey and known else [square][: square != now.here]
        return now.map.ground.harms([now.here, *way])

    def _in_melee(self, square: Square, times: int) -> tuple[float, float]:
        """The best blow from there, and the danger that so many of them may put an end to."""
        now, danger = self.now, self._danger
        enemy = max(now.contact.get(square, ()), key=lambda e: self._blows[e.id], default=None)
        if enemy is None or not times:
            return self._blows[enemy.id] if enemy else 0, 0
        relief = danger.at(square) - danger.at(square, without=enemy.id)
        chance = self._valuer.fells(enemy, now.sheet.attack.value, times)
        return self._blows[enemy.id], self._caution * chance * relief

    def _from_afar(self, square: Square, least: float) -> float:
        """The best shot or spell from there, if any is worth more than `least`."""
        now = self.now
        for worth, target, most, is_shot in self._afar:
            if worth <= least:
                break
            if distance(square, target.square) > most or (is_shot and now.is_engaged(square)):
                continue
            if now.map.sees(square, target.square, now.figures):
                return worth
        return 0
