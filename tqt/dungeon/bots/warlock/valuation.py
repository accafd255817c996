"""Rough values, in LP dealt. They rank choices, and are never shown."""

from collections.abc import Iterable
from functools import lru_cache

from tqt.dungeon.bots import blows
from tqt.dungeon.bots.warlock.board_model import FAR, BoardModel, Fighter
from tqt.dungeon.model.cards import Power
from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.model.fumbles import FumbleRow, Twist
from tqt.dungeon.model.grid import Square
from tqt.engine.dice import Die

KILL = 1.5
"""What an elimination is worth, on top of the LP dealt."""
REINFORCEMENT = 1.4

_TWISTS: dict[Twist, float] = {
    "break": 3, "wreck": 1.5, "jam": 1.5, "redirect": 1.2, "miss": 1, "harmless": 1,
    "counterattack": 0.8, "no_items": 0.5, "no_cover": 0.2,
}  # fmt: skip


@lru_cache(maxsize=4096)
def blow(die: Die, attack: int, defense: int, lp: int) -> tuple[float, float]:
    """The LP that the party can expect to lose, and the chance of a kill. It ignores fumbles."""
    return blows.toll(blows.wounds(die, attack, defense), lp)


def of_dice(board: BoardModel, dice: int, defense: int, target: Fighter) -> float:
    lost, kill = blow(board.content.combat_die, dice, defense, target.lp)
    return lost + KILL * kill


def harm(board: BoardModel, impact: Impact, target: Fighter) -> float:
    """The harm that the effect does to the target. It is negative if the effect helps."""
    total = _flat_harm(impact) + 0.8 * impact.spells_lost * bool(target.sheet.magic)
    if impact.lp < 0:
        total += min(-impact.lp, target.lp) + KILL * (-impact.lp >= target.lp)
    elif impact.lp:
        total -= 0.8 * min(impact.lp, target.token.max_lp - target.token.lp)
    if impact.dice:
        defense = 0 if impact.defense == "none" else target.defense(shot=impact.defense == "shot")
        total += of_dice(board, impact.dice, defense, target)
    if impact.mp < 0 and target.sheet.mp:
        total -= 0.5 * impact.mp
    if impact.condition and impact.condition not in target.conditions | target.afflicted:
        is_engaged = board.to_foes.get(target.square, FAR) <= 1
        total += 0.6 if board.content.conditions[impact.condition].harmful else -0.6 * is_engaged
    return total


def _flat_harm(impact: Impact) -> float:
    """The part that is the same for any target. Only the first action point gained counts."""
    return impact.harm - 0.4 * min(impact.ap, 1)


def of_effects(board: BoardModel, effects: Iterable[Effect], target: Fighter) -> float:
    """What these effects on that target are worth to the Warlock."""
    total = sum(harm(board, effect.impact(), target) for effect in effects)
    return total if target.foe else -total


def reached(board: BoardModel, power: Power, centre: Square) -> list[Fighter]:
    """The figures that a card with an area affects, if it is aimed at `centre`."""
    sides = {"all": (True, False), "enemies": (True,), "friends": (False,)}[power.affects]
    return [
        each
        for each in (*board.foes, *board.monsters)
        if each.foe in sides
        and board.within(centre, each.square, power.area)
        and board.map.sees(centre, each.square)
    ]


def of_power(
    board: BoardModel, power: Power, tags: Iterable[str], source: Fighter, targets: list[Fighter]
) -> float:
    total = 0.0
    for target in targets:
        spared = power.only and power.only not in target.sheet.tags
        if spared or not target.immune.isdisjoint((*power.tags, *tags)):
            continue
        total += of_effects(board, power.effects, target)
        for impact in (effect.impact() for effect in power.effects):
            total += of_effects(board, impact.on_source, source)
            if impact.monster and board.to_foes.get(target.square, FAR) < 12:
                total += REINFORCEMENT
    return total


def of_fumble(row: FumbleRow) -> float:
    """What a fumble is worth to the opponents of the figure that made it."""
    impacts = (effect.impact() for effect in row.effects)
    harms = sum(_flat_harm(impact) - impact.lp for impact in impacts)
    return _TWISTS.get(row.twist, 0) + 0.4 * row.negates + harms


def of_danger(board: BoardModel, victim: Fighter, square: Square) -> float:
    """How dangerous the square is for the victim: trapped, near monsters, far from friends."""
    traps = (t for t in board.view.traps if t.state != "spent" and not t.edge)
    sprung = [t for t in traps if square in t.squares and square != victim.square]
    danger = sum(2 + (t.values[0] if t.values else 1) for t in sprung)
    friends = [each for each in board.foes if each is not victim]
    alone = min(12, board.distances(friends, traps=True).get(square, 12)) if friends else 0
    near = min(12, board.distances(board.monsters, traps=True).get(square, 12))
    return danger * ("traps" not in victim.immune) + 0.05 * alone - 0.1 * near
