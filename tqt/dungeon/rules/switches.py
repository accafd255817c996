"""The list of optional rules that a table can switch on, and the presets.

This is the only module outside `heroic/`, `house/` and `training/` that names one of them.
"""

from collections.abc import Collection, Iterable, Iterator
from importlib import import_module

from msgspec.structs import replace

from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.heroic.states import liquid_silver
from tqt.dungeon.rules.training import teaching
from tqt.engine.hooks import Rule, Ruleset
from tqt.engine.words import gettext_noop as _


def _load(*modules: str) -> tuple[Rule, ...]:
    """The `rule` of each of these modules, which are named from `tqt/dungeon/rules/`."""
    return tuple(import_module(f"tqt.dungeon.rules.{name}").rule for name in modules)


# Handlers run in the order of these lists. A game stopped at a prompt is resumed by running them
# again, so add new rules freely, but never reorder the ones that are here.
HEROIC_GROUPS = {
    _("Turns"): _load(
        "heroic.turns.initiative",
        "heroic.turns.malicious",
    ),
    _("Movement"): _load(
        "heroic.movement.natural",
        "heroic.movement.large",
        "heroic.movement.running",
        "heroic.movement.diminished",
        "heroic.movement.combat_areas",
    ),
    _("Attacks"): _load(
        "heroic.attacks.bare_handed",
        "heroic.attacks.whole_hog",
        "heroic.attacks.charge",
        "heroic.attacks.inferiority",
        "heroic.attacks.distribution",
        "heroic.attacks.difficult_shot",
        "heroic.attacks.risky_shot",
        "heroic.attacks.disabling_shot",
    ),
    _("Magic"): _load(
        "heroic.magic.opposition",
        "heroic.magic.incantamentum",
    ),
    _("Special actions"): _load(
        "heroic.special_actions.aim",
        "heroic.special_actions.transport",
        "heroic.special_actions.on_guard",
    ),
    _("States"): _load(
        "heroic.states.exhaustion",
        "heroic.states.temporary",
        "heroic.states.anxiety",
        "heroic.states.losses",
        "heroic.states.surrender",
        "heroic.states.liquid_silver",
    ),
    _("Volume II"): _load(
        "heroic.cards.euphoria",
        "heroic.magic.primordial_chaos",
        "heroic.magic.blood_spells",
        "heroic.cards.ill_fated",
    ),
    _("Training"): _load(
        "training.teaching",
    ),
}
HOUSE_GROUPS = {
    _("House movement"): _load(
        "house.movement.set_movement",
        "house.movement.rolled_movement",
        "house.movement.diagonal",
        "house.movement.fireburst",
        "house.movement.kindred_running",
    ),
    _("House turns"): _load(
        "house.turns.action_types",
        "house.turns.dynamic_order",
    ),
    _("House elements"): _load(
        "house.damage.elements",
        "house.conditions.burning",
        "house.conditions.shocked",
        "house.conditions.frozen",
    ),
    _("House conditions"): _load(
        "house.conditions.unconscious",
        "house.conditions.unconscious_henchmen",
        "house.conditions.in_shock",
        "house.conditions.downed",
        "house.conditions.poisoned",
        "house.conditions.diseased",
        "house.conditions.drunk",
        "house.conditions.high",
    ),
    _("House items"): _load(
        "house.items.holy_water",
        "house.items.foreign_scrolls",
        "house.items.spell_books",
    ),
    _("House campaign"): _load(
        "house.campaign.followers",
        "house.campaign.starting_equipment",
        "house.campaign.selling",
        "house.campaign.enchanting",
        "house.campaign.perishables",
        "house.campaign.small_gold",
    ),
}
GROUPS = HEROIC_GROUPS | HOUSE_GROUPS
SWITCHES = {rule.id: rule for rules in GROUPS.values() for rule in rules}


ALWAYS = (teaching.skill_cards, liquid_silver.vial_count)
"""They carry a campaign's records into and out of a game, whatever is switched on in it."""

HOUSE_IDS = tuple(rule.id for rules in HOUSE_GROUPS.values() for rule in rules)
WHOLE_PACK = tuple(id for id in HOUSE_IDS if id not in ("rolled_movement", "unconscious_henchmen"))
_VOLUME_II = {rule.id for rule in GROUPS["Volume II"]}
PRESETS = {
    _("Rookie"): ("liquid_silver",),
    _("Veteran"): tuple(id for id in SWITCHES if id not in _VOLUME_II and id not in HOUSE_IDS),
    _("House rules"): ("liquid_silver", *WHOLE_PACK),
}
DEFAULT = PRESETS["Rookie"]


def _with_brought(rules: Iterable[Rule]) -> Iterator[Rule]:
    for rule in rules:
        yield rule
        yield from _with_brought(rule.brings)


def rules_for(switches: Collection[str]) -> list[Rule]:
    """In an order that does not depend on that of `switches`."""
    chosen = [*ALWAYS, *(rule for id, rule in SWITCHES.items() if id in switches)]
    return list(dict.fromkeys(_with_brought(chosen)))


def facts_for(switches: Collection[str]) -> Facts:
    facts = Facts()
    Ruleset(rules_for(switches)).notify(hooks.bots.BRIEFING, facts, None)
    return facts


def as_played(adventure: Adventure, switches: Collection[str]) -> Adventure:
    """A kind of trap that has a switch of the same name is not there without it."""
    traps = tuple(t for t in adventure.traps if t.kind not in SWITCHES or t.kind in switches)
    return adventure if len(traps) == len(adventure.traps) else replace(adventure, traps=traps)
