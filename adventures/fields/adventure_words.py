"""What an adventure's pieces and fields are called. Any other is shown as the file spells it."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

PIECES = {
    "walls": _("Wall"), "gaps": _("Opening"), "rubble": _("Rubble"), "doors": _("Door"),
    "starts": _("Start"), "exits": _("Exit"), "props": _("Furniture"), "monsters": _("Monster"),
    "traps": _("Trap"), "treasures": _("Treasure"), "hoards": _("Treasure card"),
    "notes": _("Note"), "objectives": _("Objective"), "triggers": _("Trigger"),
}  # fmt: skip


FIELDS = {
    "title": _("Title"),
    "intro": _("Introduction, read aloud at the start"),
    "instructions": _("Instructions, for your eyes only"),
    "objectives": _("Objectives"),
    "tier": _("Counts in Supernatural Training as"),
    "rescue": _("Winning frees a campaign's captives"),
    "wandering": _("Wandering monster"),
    "lethal_abyss": _("Falling into an abyss is fatal"),
    "tense": _("It starts in Tense Movement"),
    "rules_on": _("Rules switched on"),
    "rules_off": _("Rules switched off"),
    "map": _("The map"),
    "at": _("Where"),
    "edge": _("Where"),
    "kind": _("Kind"),
    "state": _("At the start it is"),
    "lever": _("Worked only by the lever at"),
    "size": _("Squares across and down"),
    "facing": _("Facing"),
    "name": _("Its own name"),
    "Monster.tag": _("Group, for triggers (one word)"),
    "side": _("It watches"),
    "also": _("More squares"),
    "damage": _("Damage, if not the usual"),
    "complexity": _("Roll that disarms it"),
    "tags": _("Element (house rule)"),
    "then": _("Then"),
    "Trap.then": _("In place of damage"),
    "Treasure.then": _("Whoever finds it"),
    "Anxiety.then": _("Whoever fails"),
    "text": _("Text"),
    "Objective.text": _("What the party must do"),
    "letter": _("Letter"),
    "when": _("When"),
    "door": _("Which door"),
    "tag": _("Which group"),
    "round": _("Which round"),
    "after": _("Only after this objective"),
    "lp": _("Life points"),
    "mp": _("Mind points"),
    "ap": _("Action points"),
    "temporary": _("It wears off (Temporary Damage)"),
    "dice": _("Combat dice"),
    "defense": _("Their defense"),
    "actions": _("Actions"),
    "slots": _("One of these"),
    "condition": _("Condition"),
    "turns": _("For how many turns"),
    "radius": _("Within how many squares"),
    "coins": _("Gold coins"),
    "item": _("Item"),
    "handicap": _("Hits needed to pass"),
    "fear": _("It is fear, so the fearless pass"),
    "everyone": _("For every adventurer"),
    "element": _("Element"),
    "on": _("Tense Movement is in force"),
    "objective": _("Objective"),
    "won": _("The party"),
}
"""By `Struct.field`, or else by the field alone."""

UNSET = {
    "side": _("Its square"),
    "won": _("Wins if the objectives are ticked"),
    "Trigger.at": _("Anywhere"),
    "after": _("At any time"),
    "lever": _("No lever"),
}
"""What it means to leave a field empty."""

VALUES = {
    "when.noise": _("Noise is made"),
    "when.enter": _("A room is entered"),
    "when.step": _("A square is stepped on"),
    "when.reveal": _("A room is revealed"),
    "when.open": _("A door opens"),
    "when.lever": _("A lever is pulled"),
    "when.chest": _("A chest is opened"),
    "when.eliminated": _("A monster or its group dies"),
    "when.death": _("An adventurer dies"),
    "when.round": _("A round begins"),
    "state.closed": pgettext_lazy("door", "Closed"), "state.open": pgettext_lazy("door", "Open"),
    "state.secret": pgettext_lazy("door", "Secret"),
    "facing.S": pgettext_lazy("direction", "Down"), "facing.W": _("Left"),
    "facing.N": _("Up"), "facing.E": _("Right"),
    "side.E": _("The right edge of its square"), "side.S": _("The bottom edge of its square"),
    "won.True": pgettext_lazy("the party", "Wins"), "won.False": _("Loses"),
    "kind.pit": _("Pit"), "kind.deep_pit": _("Deep pit"), "kind.rock": _("Falling rock"),
    "kind.spear": _("Spear"), "kind.axe": _("Axe"), "kind.arrow": _("Arrow"),
    "kind.magic": _("Magic"), "kind.fireburst": _("Fireburst"),
    "defense.none": _("None"), "defense.melee": _("As in melee"),
    "defense.shot": _("As for a shot"),
    "floors.flagstone": _("Flagstone"), "floors.brick": _("Brick"), "floors.moss": _("Moss"),
    "floors.slate": _("Slate"), "floors.wood": _("Wood"), "floors.crypt": _("Crypt"),
    "floors.marble": _("Marble"),
}  # fmt: skip


def value_name(field: str, value: object) -> str:
    return str(VALUES.get(f"{field}.{value}") or plain(str(value)))


def plain(name: str) -> str:
    return name.replace("_", " ").capitalize()
