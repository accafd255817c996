"""The Heroic Rules for moving, and the skill that bends them."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

MOVEMENT = Chapter(
    "H6",
    _("Heroic movement"),
    (
        Entry(
            "H6.1",
            _("Natural Movement"),
            _(
                "While no enemy is in view, an adventurer may tap a square and go, as far as "
                "their best roll would take them. Once begun, the move stays Natural. The "
                "adventure or the Warlock can call for rolled moves at any time."
            ),
            (
                (_("Noise"), _("Spending over half the points is heard. Those squares are amber.")),
                (
                    _("Known traps"),
                    _("To brave or jump one, tap Move and roll before setting out."),
                ),
            ),
        ),
        Entry(
            "H6.8",
            _("Large figures"),
            _(
                "A Large figure covers two squares. It fights, sees and is targeted from either, "
                "and nobody walks or shoots through it, not even with a Risky Shot."
            ),
            (
                (
                    _("Moving"),
                    _(
                        "A step, a quarter turn on either square, and one diagonal step in each "
                        "move cost 1 point apiece. It passes no standing figure and cannot jump."
                    ),
                ),
                (_("No room"), _("In a pit or a tight spot it takes one square until it is out.")),
            ),
        ),
        Entry(
            "H6.18",
            _("Running"),
            _(
                "For both action points an adventurer rolls three dice and makes noise. A crown "
                "counts 7 and gives at least the usual longest move, and two give an advantage. "
                "Damage from traps is doubled, after any defense."
            ),
            (
                (_("One fumble"), _("The highest number picks the row of the movement fumbles.")),
                (_("Two fumbles"), _("Move as far as the third die allows, then fall.")),
            ),
        ),
        Entry(
            "H6.19",
            _("Diminished Movement"),
            _(
                "An adventurer whose sheet allows 8 squares or more loses one from that limit "
                "for each defense die of armor and shield. Helmets weigh nothing."
            ),
        ),
        Entry(
            "H6.20",
            _("Melee Combat Areas"),
            _(
                "The squares beside a standing enemy are red on the board, and stepping on to "
                "one ends the move. This binds both sides. Pushes and other forced moves are free."
            ),
            (
                (
                    _("Breaking away"),
                    _("Each enemy beside the square that is left attacks once, for free."),
                ),
                (
                    _("Weapon for a free attack"),
                    _("The best, unless another or bare hands is set on the attacker's sheet."),
                ),
                (_("At an exit"), _("Leaving the dungeon is breaking away too.")),
                (_("Running past"), _("A runner is not stopped, but has no defense against them.")),
            ),
        ),
    ),
)

EPIC_MOVE = Chapter(
    "S32",
    _("Training: mixed"),
    (
        Entry(
            "S32.1",
            _("Epic Move"),
            _(
                "Two crowns on a movement roll bring the usual advantage, and for that move no "
                "combat area stops the adventurer or gives an enemy a free attack."
            ),
        ),
    ),
)

CHAPTERS = (MOVEMENT, EPIC_MOVE)
