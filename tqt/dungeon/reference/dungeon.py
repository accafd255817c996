"""Sections 13 to 17 and 19: the Warlock's side of the table."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

WARLOCK = Chapter(
    "13",
    _("The Warlock"),
    (
        Entry(
            "13.1 13.2",
            _("The Warlock's part"),
            _(
                "The Warlock tells the story, runs the props, traps and treasure, and plays "
                "the monsters under the same rules as the party."
            ),
        ),
        Entry(
            "13.3 13.4",
            _("Activating monsters"),
            _(
                "Only discovered monsters act, from the round in which they are found, and "
                "they stay active out of sight. Each has 2 action points and may attack "
                "twice. Starting on another monster finishes the one before."
            ),
        ),
        Entry(
            "13.5",
            _("How monsters move"),
            _("Henchmen walk a fixed number of squares. Antagonists move as their sheets say."),
        ),
        Entry(
            "13.6",
            _("Chaos spells"),
            _(
                "A monster that casts draws its own random hand when first activated, as many "
                "cards as its sheet gives. They go back to the deck when it dies."
            ),
        ),
    ),
)

DOORS = Chapter(
    "14",
    _("Doors and reveals"),
    (
        Entry(
            "14.1 14.2 14.3",
            _("What the party sees"),
            _(
                "Props and monsters appear as soon as an adventurer has a clear view, at any "
                "distance. The walk pauses and keeps its points. Secrets stay hidden until "
                "found or sprung."
            ),
        ),
        Entry(
            "14.4 14.5",
            _("Opening doors"),
            _(
                "During a move, stand at the door and pay 1 movement point; stepping through "
                "costs another. It stays open. Antagonists can open doors, and so can any "
                "figure that a player controls. Henchmen cannot."
            ),
        ),
        Entry(
            "14.6",
            _("Opening a room"),
            _(
                "When one of the party opens a room, all in it that is not secret is shown. A "
                "door opened by an antagonist shows only what the party has in view."
            ),
        ),
        Entry(
            "14.7",
            _("Where monsters stand"),
            _(
                "Props go where the map puts them. The Warlock may shift newly revealed "
                "monsters within their room."
            ),
        ),
    ),
)

PROPS = Chapter(
    "15",
    _("Props"),
    (
        Entry(
            "15.1 15.2 15.3 15.6",
            _("Props in the way"),
            _(
                "Nobody walks or stands on a prop unless the prop table calls it passable, or "
                "the Warlock allows it."
            ),
        ),
        Entry(
            "15.4 15.5",
            _("Walls and rubble"),
            _(
                "Nothing crosses a wall. One that the adventure marks as rubble hinders "
                "neither movement nor sight."
            ),
        ),
        Entry(
            "15.7",
            _("Jumping a prop"),
            _(
                "Go straight over one square of a jumpable prop, for 3 movement points plus 1 "
                "to land on a free square. There is no roll."
            ),
        ),
        Entry(
            "15.8",
            _("Lever doors"),
            _("They cannot be opened by hand. Each use of the mechanism opens or shuts them."),
        ),
        Entry(
            "15.9",
            _("Using a prop"),
            _("Be adjacent to it. Figures have no facing."),
        ),
        Entry(
            "15.10",
            _("Props and shots"),
            _(
                "A prop either blocks sight, or gives the target cover dice, or does nothing "
                "to a shot."
            ),
        ),
        Entry(
            "15.11",
            _("Props on a wall"),
            _(
                "You may enter and stand on the square. Only the side that the prop backs on "
                "to is closed."
            ),
        ),
        Entry(
            "15.12",
            _("The prop table"),
            _(
                "The printed table ends at the Dimensional Portal; the other rows are "
                "stand-ins. An abyss cannot be walked on, and counts as a deep pit for "
                "whoever falls in, unless the adventure makes it deadly."
            ),
            table="props",
        ),
    ),
)

TRAPS = Chapter(
    "16",
    _("Traps"),
    (
        Entry(
            "16.1",
            _("Springing a trap"),
            _(
                "Entering its square or crossing its edge sets it off. The move pauses, and "
                "goes on if it can. A hidden trap ignores monsters; once found or sprung it "
                "is visible, stays armed and catches anybody. Traps never fumble, and an "
                "adventure may change their damage."
            ),
        ),
        Entry(
            "16.2",
            _("Rock trap"),
            _(
                "3 combat dice by default, with no defense. It falls once and leaves its "
                "squares impassable. The victim dodges with one movement die."
            ),
            points=(
                (_("Crown"), _("Unhurt, and the move goes on.")),
                (_("Number"), _("Hurt. Step to a free adjacent square and stop.")),
                (
                    _("Fumble, or no free square"),
                    _("Hurt and buried, with no actions until a friend is adjacent."),
                ),
                (_("Carried"), _("No roll: hurt if the carrier is.")),
                (_("Lying senseless"), _("No roll: hurt and buried.")),
            ),
        ),
        Entry(
            "16.3",
            _("Spear trap"),
            _(
                "2 combat dice by default, at whoever crosses its edge. While hidden it "
                "allows no defense; once revealed, defend as in melee."
            ),
        ),
        Entry(
            "16.4",
            _("Axe trap"),
            _(
                "2 combat dice by default, and no defense while hidden, like a spear trap. A "
                "figure that it wounds stops on the square that it was leaving."
            ),
        ),
        Entry(
            "16.5",
            _("Arrow trap"),
            _(
                "A shot of 2 combat dice by default, once a move, at whoever enters its "
                "squares or crosses its edges. Defend as against any shot, even if it was "
                "hidden. The move goes on."
            ),
        ),
        Entry(
            "16.6",
            _("Pit"),
            _(
                "1 LP by default, with no defense, and the move ends. From the next turn, "
                "climb out with a move on one die; henchmen go at half speed. Melee "
                "works into a pit and out of it. It cannot be deactivated."
            ),
        ),
        Entry(
            "16.7",
            _("Deep pit"),
            _(
                "2 LP by default. Like a pit, but the next turn is lost too, and climbing out "
                "takes a friend beside the pit with no enemy adjacent. If nobody can come, "
                "the Warlock may end the adventure."
            ),
        ),
        Entry(
            "16.8",
            _("Jumping a pit"),
            _(
                "Go straight over one revealed pit, for 3 movement points plus 1 to land on a "
                "free square. There is no roll."
            ),
        ),
        Entry(
            "16.9",
            _("Shooting into a pit"),
            _(
                "Shots go into a pit or out of it only at its edge. An adjacent enemy does not "
                "prevent a shot if either of the two is in a pit."
            ),
        ),
        Entry(
            "16",
            _("Magic traps"),
            _(
                "Each does what its adventure says. Searching never finds one: a caster has "
                "to detect it."
            ),
        ),
    ),
)

ADVENTURES = Chapter(
    "17",
    _("Adventures and treasure"),
    (
        Entry(
            "17.1 17.2",
            _("Adventures"),
            _(
                "Each has a map, an introduction to read out and notes for the Warlock alone. "
                "Some stand by themselves, and some branch into a campaign."
            ),
        ),
        Entry(
            "17.3",
            _("The adventure's own rules"),
            _("Where an adventure and the rules disagree, the adventure wins."),
        ),
        Entry(
            "17.4",
            _("The treasure deck"),
            _(
                "In a room that the adventure marks, the first search for treasure by anybody "
                "draws one card. It takes effect at once and is shuffled back."
            ),
        ),
        Entry(
            "17.5",
            _("Chests"),
            _(
                "Open one from an adjacent square, as a multi-purpose action. The adventure "
                "says what is inside."
            ),
        ),
        Entry(
            "17.6",
            _("Leaving and ending"),
            _(
                "An adventurer leaves from an exit during a move. The adventure is over when "
                "none is left on the board, or when the Warlock says so. Whether the mission "
                "was won is a separate question."
            ),
        ),
        Entry(
            "17.7 17.8",
            _("Afterwards"),
            _(
                "LP and MP are restored and spells go back to their decks; equipment and gold "
                "are kept. If the next adventure follows without rest, LP, MP and hands carry "
                "over as they are."
            ),
        ),
    ),
)

ERRORS = Chapter(
    "19",
    _("Errors play as well"),
    (
        Entry(
            "19.1",
            _("The Warlock's word"),
            _(
                "The Warlock may overrule any value, position or result. The log shows that "
                "it was done."
            ),
        ),
        Entry(
            "19.2",
            _("An unnamed target"),
            _(
                "If somebody rolls an attack before naming its target, the Warlock may turn "
                "it on any enemy that it could reach."
            ),
        ),
        Entry(
            "19.3",
            _("Second thoughts"),
            _("An action that is announced and then dropped still costs its point."),
        ),
        Entry(
            "19.4",
            _("Dice on the floor"),
            _("A die that leaves the table is struck from the roll."),
        ),
        Entry(
            "19.5",
            _("No taking back"),
            _("A legal step stands. Only the Warlock can undo."),
        ),
    ),
)

BETWEEN = Chapter(
    "18",
    _("Between adventures"),
    (
        Entry(
            "18.1 18.2",
            _("Spoils"),
            _("Gold is kept, and so is whatever else was found, if the Warlock allows it."),
        ),
        Entry(
            "18.3",
            _("The market"),
            _("Adventurers buy and barter for what the Warlock offers, and trade with each other."),
        ),
        Entry(
            "18.4",
            _("Packing"),
            _("Not everything can come along. The Warlock approves what does."),
        ),
        Entry("18.5", _("Where next"), _("The Warlock names the options, and no details.")),
        Entry(
            "18.6 18.7",
            _("The reserve"),
            _(
                "Those who were not chosen wait in reserve. A player may swap with it between "
                "adventures. The dead never return to it."
            ),
        ),
    ),
)

CHAPTERS = (WARLOCK, DOORS, PROPS, TRAPS, ADVENTURES, BETWEEN, ERRORS)
