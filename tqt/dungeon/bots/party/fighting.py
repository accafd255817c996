"""Where to stand in a fight, and what to do from there."""

from tqt.dungeon.bots.party import plays, travel
from tqt.dungeon.bots.party.situation import Situation, is_helpless
from tqt.dungeon.bots.party.valuation import Valuer
from tqt.dungeon.model.grid import Square, distance, sides
from tqt.dungeon.views.tokens import Token
from tqt.engine.commands import Command

USUAL_MOVE = 7
STANDOFF = 5
"""How far from the enemy the fragile like to be."""
GAIN = 0.15
"""The smallest gain in score that justifies a move, since a move can be fumbled."""


def fight(now: Situation, valuer: Valuer) -> Command | None:
    if now.moving:
        return _step(Tactics(now, valuer)) or _strike(now, plays.best(now, valuer))
    play = plays.best(now, valuer)
    may_move = "move" in now.offers or "step" in now.offers
    # A summoner who walks may lose sight of its elemental.
    may_move &= not any(verb.startswith("release:") for verb in now.offers)
    if not may_move or (play and now.is_engaged(now.here) and now.sheet.ap > 1 and _safe(now)):
        return _strike(now, play)
    tactics = Tactics(now, valuer)
    if play and _safe(now) and tactics.is_better_than_moving(play):
        return _strike(now, play)
    return _set_off(tactics) or _strike(now, play)


def _safe(now: Situation) -> bool:
    return now.here not in now.peril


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
    if tactics.choose(tactics.within_a_move(), acts=now.sheet.ap > 1, gain=GAIN):
        return now.do("move")
    stuck = not (tactics.hangs_back or now.is_engaged(now.here))
    return travel.clear_the_way(now, tactics.distances) if stuck else None


def _shoots(now: Situation, enemy: Token) -> bool:
    return bool(enemy.sheet(now.content).magic) or any(t.shot for t in now.traits(enemy))


class Tactics:
    def __init__(self, now: Situation, valuer: Valuer) -> None:
        self.now, self._valuer = now, valuer
        sheet = now.sheet
        self._afar = plays.from_afar(now, valuer)
        self._alert = [enemy for enemy in now.threats if not is_helpless(enemy)]
        self._blows = {enemy.id: valuer.blow(enemy, sheet.attack.value) for enemy in now.enemies}
        self.hangs_back = now.me.id in now.fragile
        self._caution = 0.9 if self.hangs_back else 0.1
        taken = {token.square for token in now.friends if token is not now.me}
        beside = [s for s, near in now.contact.items() if any(e in now.threats for e in near)]
        beside = [square for square in beside if square not in now.map.impassable]
        self.distances = now.routes.distances([s for s in beside if s not in taken] or beside)
        self._to_enemy = now.routes.distances(enemy.square for enemy in self._alert or now.threats)
        front = (t.square for t in now.able if t.id not in now.fragile)
        self._front = min((self._to_enemy.get(square, 30) for square in front), default=0)
        self._archers = [e for e in self._alert if _shoots(now, e)] if self.hangs_back else []
        self._doorways = {square for door in now.view.doors for square in sides(door.edge)}
        self._summoner = next((t for t in now.party if t.id == now.seat), None)

    def is_better_than_moving(self, play: plays.Play) -> bool:
        """With one action to go, moving earns nothing. With two, it is one blow against two."""
        now = self.now
        if now.sheet.ap <= 1:
            return not (self.hangs_back and now.is_engaged(now.here) and self._can_slip_away())
        twice = 1 if now.facts.one_main_action else 2
        near = (self._melee(s) for s in now.contact if now.from_here.get(s, 99) <= USUAL_MOVE)
        return self.hangs_back or twice * play.worth >= max(near, default=0)

    def _can_slip_away(self) -> bool:
        return self.now.me.lp <= 2 and not self.now.facts.parting_blows

    def within_a_move(self) -> list[Square]:
        now = self.now
        walls = {square for enemy in self._alert for square in enemy.squares}
        walls |= {t.square for t in now.friends if t is not now.me and now.is_engaged(t.square)}
        taken = {square for token in now.view.tokens for square in token.squares}
        return [s for s in now.map.spread([now.here], walls, USUAL_MOVE) if s not in taken]

    def choose(self, squares: list[Square], *, acts: bool, gain: float) -> Square | None:
        """The best of them, if it is that much better than staying."""
        now, best = self.now, None
        top = self._position_score(now.here) + self._best_action(now.here, acts) + gain
        top -= self._exposure(now.here)
        if now.facts.parting_blows:
            top += sum(map(self._valuer.menace, self._beside(now.here)))
        if now.me.sunk:
            top -= 5
        most = max([0, *self._blows.values(), *(each[0] for each in self._afar[:1])])
        for standing, square in sorted(
            ((self._position_score(s), s) for s in squares), reverse=True
        ):
            if standing + most <= top:
                break
            score = standing + self._best_action(square, acts)
            if (
                score > top
                and (score := score - self._exposure(square)) > top
                and self._is_allowed(square)
            ):
                top, best = score, square
        return best

    def _is_allowed(self, square: Square) -> bool:
        """An elemental breaks loose out of its summoner's sight (12.6·B)."""
        now, summoner = self.now, self._summoner
        if now.me.rank != "elemental" or not summoner:
            return True
        return now.map.sees(summoner.square, square, now.figures)

    def _beside(self, square: Square) -> list[Token]:
        return [enemy for enemy in self.now.contact.get(square, ()) if not is_helpless(enemy)]

    def _position_score(self, square: Square) -> float:
        now, score = self.now, 0.0
        if self.hangs_back:
            gap = self._to_enemy.get(square, 30)
            score -= 0.12 * (STANDOFF - gap) if gap < STANDOFF else 0.06 * (gap - STANDOFF)
            score -= 0.6 * (gap <= self._front)
        else:
            score -= 0.1 * (0 if square in now.contact else 1 + self.distances.get(square, 30))
        if square in now.contact:
            score -= self._caution * sum(map(self._valuer.menace, self._beside(square)))
            # No friend gets past one who is engaged (6.8).
            if len(now.able) > 1 and (square in self._doorways or len(now.map.floor[square]) < 3):
                score -= 0.3
        return score - 3 * (square in now.peril) - 0.002 * distance(now.here, square)

    def _exposure(self, square: Square) -> float:
        now = self.now
        seen = (e for e in self._archers if now.map.sees(e.square, square, now.figures))
        return 0.5 * self._caution * sum(map(self._valuer.menace, seen))

    def _melee(self, square: Square) -> float:
        return max((self._blows[enemy.id] for enemy in self.now.contact.get(square, ())), default=0)

    def _best_action(self, square: Square, acts: bool) -> float:
        """What it could do from there: in this turn, or else at a discount in the next."""
        now, best = self.now, self._melee(square)
        for worth, target, most, is_shot in self._afar:
            if worth <= best:
                break
            if distance(square, target.square) > most or (is_shot and now.is_engaged(square)):
                continue
            if now.map.sees(square, target.square, now.figures):
                best = worth
        return best if acts else 0.3 * best
