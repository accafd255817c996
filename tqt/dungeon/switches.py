"""The optional rules that a table can switch on, and the presets."""

from collections.abc import Collection

from tqt.dungeon.adventure import Adventure
from tqt.dungeon.heroic import (
    aim,
    anxiety,
    bare_handed,
    blood_spells,
    charge,
    combat_areas,
    difficult_shot,
    diminished,
    disabling_shot,
    distribution,
    euphoria,
    exhaustion,
    fate,
    ill_fated,
    incantamentum,
    inferiority,
    initiative,
    large,
    liquid_silver,
    losses,
    malicious,
    natural,
    on_guard,
    opposition,
    primordial_chaos,
    risky_shot,
    running,
    surrender,
    temporary,
    transport,
    whole_hog,
)
from tqt.dungeon.house import switches as house
from tqt.dungeon.training import (
    combat,
    epic_dodge,
    epic_move,
    equilibrium,
    heroic_cards,
    heroic_dice,
    mage_empties,
    magic_resistance,
    neutralize,
    primordial,
    resistance_alpha,
    teaching,
    vital_energy,
)
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

GROUPS: dict[str, tuple[Rule, ...]] = {
    _("Turns"): (
        initiative.rule,
        malicious.rule,
    ),
    _("Movement"): (
        natural.rule,
        large.rule,
        running.rule,
        diminished.rule,
        combat_areas.rule,
    ),
    _("Attacks"): (
        bare_handed.rule,
        whole_hog.rule,
        charge.rule,
        inferiority.rule,
        distribution.rule,
        difficult_shot.rule,
        risky_shot.rule,
        disabling_shot.rule,
    ),
    _("Magic"): (
        opposition.rule,
        incantamentum.rule,
    ),
    _("Special actions"): (
        aim.rule,
        transport.rule,
        on_guard.rule,
    ),
    _("States"): (
        exhaustion.rule,
        temporary.rule,
        anxiety.rule,
        losses.rule,
        surrender.rule,
        liquid_silver.rule,
    ),
    _("Volume II"): (
        euphoria.rule,
        primordial_chaos.rule,
        blood_spells.rule,
        ill_fated.rule,
    ),
    _("Training"): (teaching.rule,),
    **house.GROUPS,
}
SWITCHES = {rule.id: rule for rules in GROUPS.values() for rule in rules}

_BRINGS: dict[str, tuple[Rule, ...]] = {
    "bare_handed": (temporary.rule,),
    "euphoria": (fate.rule,),
    "ill_fated": (fate.rule,),
    "training": (
        fate.rule,
        resistance_alpha.rule,
        combat.rule,
        heroic_dice.rule,
        epic_move.rule,
        neutralize.rule,
        magic_resistance.rule,
        vital_energy.rule,
        epic_dodge.rule,
        heroic_cards.rule,
        mage_empties.rule,
        primordial.rule,
        equilibrium.rule,
    ),
    **house.BRINGS,
}
"""Rules that come along with a switch."""

_VOLUME_II = {rule.id for rule in GROUPS["Volume II"]}
PRESETS = {
    _("Rookie"): ("liquid_silver",),
    _("Veteran"): tuple(id for id in SWITCHES if id not in _VOLUME_II and id not in house.IDS),
    _("House rules"): ("liquid_silver", *house.WHOLE_PACK),
}
DEFAULT = PRESETS["Rookie"]


def rules_for(switches: Collection[str]) -> list[Rule]:
    """In an order that does not depend on that of `switches`."""
    chosen = (rule for id, rule in SWITCHES.items() if id in switches)
    return list(
        dict.fromkeys(each for rule in chosen for each in (rule, *_BRINGS.get(rule.id, ())))
    )


def for_adventure(adventure: Adventure, chosen: Collection[str]) -> tuple[str, ...]:
    wanted = {*chosen, *adventure.rules_on}.difference(adventure.rules_off)
    return tuple(id for id in SWITCHES if id in wanted)
