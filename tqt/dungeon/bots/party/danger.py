"""What the Warlock's next turn is likely to cost the party, by where one figure ends its own."""

from typing import NamedTuple

from tqt.dungeon.bots import blows
from tqt.dungeon.bots.blows import Wounds
from tqt.dungeon.bots.map_model import Distances
from tqt.dungeon.bots.party.situation import Situation, is_helpless
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.views.sheets import SheetView
from tqt.dungeon.views.tokens import Token

DEATH = 18
"""What an adventurer's death costs, on top of the LP."""
LOSS = 1
"""The same for a follower or an elemental."""
ROLLED_MOVE = 8
"""How far an enemy that rolls to move is expected to get."""
SPELL_RANGE = 6
STEP_ASIDE = 3
"""How near an archer must be able to walk to be sure of a clear line."""
SPARED = 0.6
"""How much of a friend's danger counts, since the friend may yet step out of it."""
KILL_SEEKING = 1.5
"""How much an enemy is thought to want a kill, on top of the LP."""


class Foe(NamedTuple):
    token: Token
    attack: int
    shot: int
    range: int
    move: int
    steps: Distances
    """How far it has to walk, round the other figures."""


class Assault(NamedTuple):
    """All that one enemy could do to one figure in a turn."""

    dice: int = 0
    defense: int = 0
    times: int = 0


class Danger:
    def __init__(self, now: Situation) -> None:
        self._now = now
        others = [t for t in now.friends if t is not now.me and not is_helpless(t)]
        self._taken = {s for t in (*others, *now.enemies) for s in t.squares}
        ours = {token.square for token in others}
        # Nobody passes through one who is engaged (6.8).
        held = {s for token in others for e in now.contact.get(token.square, ()) for s in e.squares}
        alert = (enemy for enemy in now.threats if not is_helpless(enemy))
        self._foes = [self._foe(enemy, ours | held) for enemy in alert]
        sheets = [(t.square, now.sheets[t.id]) for t in others if t.id in now.sheets]
        self._instead = [
            max(
                (self._appeal(self._assault(foe, *each), each[1]) for each in sheets),
                default=(0, 0),
            )
            for foe in self._foes
        ]
        self.friend_at_risk = any(appeal for appeal, _cost in self._instead)
        self._assaults: dict[Square, tuple[Assault, ...]] = {}
        self._costs: dict[tuple[tuple[Assault, ...], str, int], float] = {}

    def _foe(self, enemy: Token, blocked: set[Square]) -> Foe:
        now = self._now
        sheet, traits = enemy.sheet(now.content), now.traits(enemy)
        shots = [(trait.shot, getattr(trait, "range", 0) or 99) for trait in traits if trait.shot]
        if sheet.magic:
            shots.append((2 + (sheet.magic > 1), SPELL_RANGE))
        move = min(sheet.max_move, ROLLED_MOVE) if sheet.move_dice else sheet.max_move
        steps = now.map.spread(enemy.squares, blocked, move + STEP_ASIDE * bool(shots))
        attack = sheet.attack + sum(trait.attack for trait in traits)
        return Foe(enemy, attack, *max(shots, default=(0, 0)), move, steps)

    def _assault(self, foe: Foe, square: Square, sheet: SheetView) -> Assault:
        now, enemy = self._now, foe.token
        standing = 1 if now.facts.one_main_action else 2
        if enemy in now.contact.get(square, ()):
            melee = Assault(foe.attack, sheet.defense.value, standing)
            if not foe.shot or foe.attack >= foe.shot:
                return melee
            return Assault(foe.shot, sheet.shot_defense.value, 1)
        around = [s for s in now.map.floor.get(square, ()) if s in foe.steps]
        if foe.shot:
            in_range = distance(enemy.square, square) <= foe.range
            if in_range and now.map.sees(enemy.square, square, now.figures - {square}):
                return Assault(foe.shot, sheet.shot_defense.value, standing)
            if around or (in_range and now.map.sees(enemy.square, square)):
                return Assault(foe.shot, sheet.shot_defense.value, 1)
        if any(foe.steps[s] <= foe.move and s not in self._taken for s in around):
            return Assault(foe.attack, sheet.defense.value, 1)
        return Assault()

    def _wounds(self, assault: Assault) -> Wounds:
        one = blows.wounds(self._now.content.combat_die, assault.dice, assault.defense)
        return blows.together(one, one) if assault.times > 1 else one

    def _appeal(self, assault: Assault, sheet: SheetView, healed: int = 0) -> tuple[float, float]:
        """What it is worth to the enemy, and what it costs the party."""
        lost, fatal = blows.toll(self._wounds(assault), sheet.lp + healed)
        return lost + KILL_SEEKING * fatal, lost + _price(sheet) * fatal

    def at(self, square: Square, without: str = "", healed: int = 0) -> float:
        """In LP, less what friends are spared. `without` is an enemy who will have fallen."""
        if square not in self._assaults:
            sheet = self._now.sheet
            self._assaults[square] = tuple(self._assault(f, square, sheet) for f in self._foes)
        key = self._assaults[square], without, healed
        if key not in self._costs:
            self._costs[key] = self._cost(*key)
        return self._costs[key]

    def _cost(self, assaults: tuple[Assault, ...], without: str, healed: int) -> float:
        sheet, spared = self._now.sheet, 0.0
        total: Wounds = (1.0,)
        for foe, assault, (rival, cost) in zip(self._foes, assaults, self._instead, strict=True):
            if not assault.times or foe.token.id == without:
                continue
            appeal = self._appeal(assault, sheet, healed)[0]
            share = round(appeal**3 / (appeal**3 + rival**3), 1) if appeal else 0
            spared += SPARED * share * cost
            none, *some = (share * chance for chance in self._wounds(assault))
            total = blows.together(total, (none + 1 - share, *some))
        lost, fatal = blows.toll(total, sheet.lp + healed)
        return lost + _price(sheet) * fatal - spared


def _price(sheet: SheetView) -> float:
    return DEATH if sheet.rank == "adventurer" else LOSS
