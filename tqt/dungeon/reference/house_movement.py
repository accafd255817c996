"""The house-rule pack's movement."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

MOVEMENT = Chapter(
    "P1",
    _("House rules: movement"),
    (
        Entry(
            "P1.1",
            _("Set and rolled movement"),
            _(
                "With set movement, each movement die is worth 4 squares, up to the figure's "
                "longest move, and there are no crowns or fumbles. With rolled movement, a monster "
                "without dice rolls plain ones by this table, after armor and anything else that "
                "slows it. An odd speed takes the row below, plus 1."
            ),
            (
                (_("1 square"), _("The lowest of three dice.")),
                (_("2 squares"), _("The lower of two dice.")),
                (_("4 squares"), _("One die.")),
                (_("6 squares"), _("The lowest two of three dice.")),
                (_("8 squares"), _("Two dice.")),
                (_("10 squares"), _("The highest two of three dice.")),
                (_("12 squares"), _("Three dice.")),
            ),
        ),
        Entry(
            "P1.2",
            _("Diagonal movement"),
            _(
                "A diagonal step costs 1½ points, and a last half point is lost. It cannot cut "
                "the corner of a wall, a doorway or a prop that blocks the way, nor pass between "
                "two enemies. Attacks and combat areas still go by the sides of squares."
            ),
            (
                (_("Large figures"), _("They pay the same, as often as they like.")),
                (_("Traps"), _("The step crosses both near edges of the square that it enters.")),
            ),
        ),
        Entry(
            "P1.3",
            _("Backtracking and Fireburst"),
            _(
                "A move may go back over its own squares, so a Fireburst waits until one of the "
                "party ends a move in its room or corridor. Then it shows itself, and its squares "
                "glow. As the Warlock's next turn begins it strikes everyone there, monsters too, "
                "with 3 dice of fire. They may defend."
            ),
            (
                (_("Stopping it"), _("A search finds it. It can be deactivated, even once lit.")),
                (_("Getting away"), _("Tap End move to learn of it with an action in hand.")),
            ),
        ),
        Entry(
            "P1.4",
            _("Running by kindred"),
            _(
                "Anyone but the undead may give a whole turn to a run: a normal move, plus plain "
                "dice. Opening a door ends it. It makes noise, traps hurt double, and it counts "
                "as a run for Exhaustion and combat areas."
            ),
            (
                (_("Elves"), _("The highest two of three dice.")),
                (_("Dwarves"), _("The lowest two of three dice.")),
                (_("Others"), _("Two dice.")),
                (_("Armor"), _("If it shortens the longest move, the extra roll stops there too.")),
            ),
        ),
    ),
)

CHAPTERS: tuple[Chapter, ...] = (MOVEMENT,)
