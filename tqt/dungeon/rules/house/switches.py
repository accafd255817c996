"""The pack's switches. Their order is that of the rolls that begin a turn."""

from tqt.dungeon.rules.house.campaign import (
    enchanting,
    followers,
    perishables,
    selling,
    small_gold,
    starting_equipment,
)
from tqt.dungeon.rules.house.conditions import (
    ailments,
    burning,
    carrying,
    dead,
    diseased,
    downed,
    drunk,
    frozen,
    high,
    in_shock,
    poisoned,
    shocked,
    unconscious,
    unconscious_henchmen,
)
from tqt.dungeon.rules.house.damage import elements
from tqt.dungeon.rules.house.items import foreign_scrolls, holy_water, reading, spell_books
from tqt.dungeon.rules.house.movement import (
    diagonal,
    fireburst,
    kindred_running,
    rolled_movement,
    set_movement,
)
from tqt.dungeon.rules.house.turns import action_prices, action_types, dynamic_order
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

GROUPS: dict[str, tuple[Rule, ...]] = {
    _("House movement"): (
        set_movement.rule,
        rolled_movement.rule,
        diagonal.rule,
        fireburst.rule,
        kindred_running.rule,
    ),
    _("House turns"): (
        action_types.rule,
        dynamic_order.rule,
    ),
    _("House elements"): (
        elements.rule,
        burning.rule,
        shocked.rule,
        frozen.rule,
    ),
    _("House conditions"): (
        unconscious.rule,
        unconscious_henchmen.rule,
        in_shock.rule,
        downed.rule,
        poisoned.rule,
        diseased.rule,
        drunk.rule,
        high.rule,
    ),
    _("House items"): (
        holy_water.rule,
        foreign_scrolls.rule,
        spell_books.rule,
    ),
    _("House campaign"): (
        followers.rule,
        starting_equipment.rule,
        selling.rule,
        enchanting.rule,
        perishables.rule,
        small_gold.rule,
    ),
}
IDS = tuple(rule.id for rules in GROUPS.values() for rule in rules)
WHOLE_PACK = tuple(id for id in IDS if id not in ("rolled_movement", "unconscious_henchmen"))

WARNINGS = {
    "shocked": _("Under the Basic Rules 0 MP eliminates a figure, so one shock can be the end."),
}

BRINGS: dict[str, tuple[Rule, ...]] = {
    "action_types": (action_prices.rule,),
    "unconscious": (dead.rule, carrying.rule),
    "in_shock": (dead.rule,),
    "downed": (dead.rule,),
    "burning": (ailments.rule,),
    "frozen": (ailments.rule,),
    "poisoned": (ailments.rule,),
    "diseased": (
        ailments.rule,
        holy_water.remedy,
    ),
    "drunk": (ailments.rule, reading.rule),
    "foreign_scrolls": (reading.rule,),
    "spell_books": (reading.rule,),
    "high": (ailments.rule,),
}
