"""The rules that are in force at every table, in the order in which their handlers run."""

from tqt.dungeon.map_editing import map_tools
from tqt.dungeon.model.registry import load_definitions
from tqt.dungeon.odds import hiding
from tqt.dungeon.rules.basic.book import belongings, exploring, monsters, prepared, printed_traps
from tqt.dungeon.rules.basic.cards import traits
from tqt.dungeon.rules.basic.combat import melee, recap_counts, shooting, wielding
from tqt.dungeon.rules.basic.exploring import (
    exchange,
    pits,
    placing,
    searching,
    traps,
    treasure,
)
from tqt.dungeon.rules.basic.following import dragging, instructions, option, tokens
from tqt.dungeon.rules.basic.ground import links, terrain
from tqt.dungeon.rules.basic.improvising import (
    applying,
    bonuses,
    changing_monsters,
    loose_dice,
    notepad,
    talk,
)
from tqt.dungeon.rules.basic.miniatures import chips, dials, free_turns, fumble_tables, reminders
from tqt.dungeon.rules.basic.moving import advantages, movement, walking
from tqt.dungeon.rules.basic.rounds import reflexes, retinue, turns
from tqt.dungeon.rules.basic.setup import attendance, dice_options, draft, gathering
from tqt.dungeon.rules.basic.spells import casting, elementals, magic, powers
from tqt.dungeon.rules.basic.warlock import lifting, map_overrides, overrides
from tqt.dungeon.rules.figures import (
    allies,
    confinement,
    control,
    deeds,
    knocked_out,
    protection,
    standing,
)
from tqt.dungeon.rules.goals import rulings
from tqt.dungeon.rules.special import firing
from tqt.dungeon.rules.special.things import actions, carrying, doors

# Triggers add their handlers, and effects their phrases, as they are imported.
load_definitions()

BASIC_RULES = (
    gathering.rule,
    dice_options.rule,
    draft.rule,
    attendance.rule,
    movement.rule,
    walking.rule,
    links.rule,
    traits.rule,
    advantages.rule,
    melee.rule,
    shooting.rule,
    wielding.rule,
    searching.rule,
    casting.rule,
    magic.rule,
    powers.rule,
    traps.rule,
    pits.rule,
    terrain.rule,
    treasure.rule,
    exchange.rule,
    elementals.rule,
    placing.rule,
    turns.rule,
    carrying.rule,
    doors.rule,
    actions.rule,
    firing.rule,
    overrides.rule,
    map_overrides.rule,
    rulings.rule,
    map_tools.rule,
    reflexes.rule,
    lifting.rule,
    option.rule,
    dragging.rule,
    instructions.rule,
    tokens.rule,
    hiding.rule,
    recap_counts.rule,
    loose_dice.rule,
    talk.rule,
    notepad.rule,
    chips.rule,
    dials.rule,
    prepared.rule,
    monsters.rule,
    printed_traps.rule,
    belongings.rule,
    exploring.rule,
    fumble_tables.rule,
    reminders.rule,
    free_turns.rule,
    applying.rule,
    bonuses.rule,
    changing_monsters.rule,
    standing.rule,
    protection.rule,
    allies.rule,
    deeds.rule,
    confinement.rule,
    control.rule,
    knocked_out.rule,
    retinue.rule,
)
