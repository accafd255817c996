"""Whether a row of a fumble table could change anything, judged before it is rolled.

A row that changes nothing is still logged and applied, but nobody is stopped for it.
"""

from dataclasses import replace

from tqt.dungeon.model.cards import CROWN, KITE, OVAL, SKULL
from tqt.dungeon.model.fumbles import FumbleRow
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat.fumbles import cause, why_idle
from tqt.dungeon.rules.basic.combat.harm import most_damage
from tqt.dungeon.rules.basic.combat.strikes import IMPACTS, unblocked
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.scene import Scene
from tqt.engine.sums import Part


def matters_to_attacker(
    scene: Scene, strike: Strike, section: str, bystanders: list[Figure], row: FumbleRow
) -> bool:
    attacker = strike.attacker
    if row.twist == "redirect":
        twisted = bool(bystanders or chips.unmeasured_friends(scene, attacker))
    elif row.twist == "counterattack":
        twisted = not strike.undefended
    else:
        twisted = bool(row.twist)
    negates = bool(row.negates) and SKULL in strike.attack
    return twisted or negates or _has_effect(scene, strike, section, attacker, row)


def matters_to_melee_defender(scene: Scene, strike: Strike, row: FumbleRow) -> bool:
    defender, before = strike.defender, _damage(scene, strike)
    if not defender.is_adventurer and before >= most_damage(scene, defender):
        return _has_effect(scene, strike, "8.14", defender, row, falls=True)
    after = _damage(scene, replace(strike, defense_fumbles=[*strike.defense_fumbles, row]))
    return after != before or _has_effect(scene, strike, "8.14", defender, row)


def matters_to_shot_target(scene: Scene, strike: Strike, row: FumbleRow) -> bool:
    if row.twist == "wreck":
        twisted = not {KITE, OVAL}.isdisjoint(strike.attack)
    else:
        twisted = row.twist == "redirect" or (bool(row.twist) and SKULL in strike.attack)
    negates = bool(row.negates) and SKULL in strike.attack
    return twisted or negates or _has_effect(scene, strike, "9.14", strike.defender, row)


def _damage(scene: Scene, strike: Strike) -> int:
    base = Part("base", IMPACTS(), unblocked(strike) + strike.attack.count(CROWN))
    return scene.rules.total(hooks.combat.DAMAGE, scene, strike, base).value


def _has_effect(
    scene: Scene,
    strike: Strike,
    section: str,
    fumbler: Figure,
    row: FumbleRow,
    *,
    falls: bool = False,
) -> bool:
    on = cause(fumbler, section, strike)
    due = (effect for effect in row.effects if not (falls and effect.needs_target))
    return any(not why_idle(scene, effect, on) for effect in due)
