"""The Heroic Rules of turns, guard and nerve."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

TURNS = Chapter(
    "H4",
    _("Initiative and Malicious Turns"),
    (
        Entry(
            "H4.7",
            _("Initiative Turn"),
            _(
                "Each player may call for one in an adventure, from the Heroic menu, but not for "
                "two rounds running. It falls in the next round, or in the first if nobody has "
                "acted yet. Everybody adds a movement die to their MP, rolling crowns and fumbles "
                "again, and the highest goes first. Ties go to the higher MP, and then by seat. "
                "Foresight does not count in that round."
            ),
            (
                (
                    _("The Warlock"),
                    _(
                        "Adds the best MP among the monsters that the party can see on the board. "
                        "Unless that beats some adventurer's total, only one monster acts."
                    ),
                ),
            ),
        ),
        Entry(
            "H4.8",
            _("Malicious Turn"),
            _(
                "The Warlock may spring one in an adventure, with a monster on the board. It goes "
                "like an Initiative Turn, and uses up any that was called for that round. If the "
                "Warlock rolls a fumble it is wasted, and play goes by seat."
            ),
            (
                (_("Above the Warlock"), _("A whole turn.")),
                (_("Level with the Warlock"), _("One action point.")),
                (_("Below the Warlock"), _("No turn.")),
            ),
        ),
    ),
)

ON_GUARD = Chapter(
    "H12",
    _("Heroic special actions"),
    (
        Entry(
            "H12.9",
            _("On Guard"),
            _(
                "With no enemy adjacent, give up a whole turn to keep one action point until your "
                "next. Spend it in the Warlock's turn, when an enemy moves in your line of sight "
                "or has shot at you. The monster then goes on with the squares that it had left. "
                "You are asked once as each monster is seen to move, and once if it comes beside "
                "you; your sheet sets each of the two to always, ask or never. If you lose an "
                "action point or are knocked down first, the point that you kept is gone."
            ),
        ),
    ),
)

EXHAUSTION = Chapter(
    "H20",
    _("Exhaustion"),
    (
        Entry(
            "H20",
            _("Becoming exhausted"),
            _(
                "Running in three turns in a row is exhausting, and so are five melee attacks "
                "with no other action and no idle turn between them. Heavy armor makes that two "
                "and four. The turn ends there. From then on you have one action point, and half "
                "the dice of any roll, a spell's too."
            ),
        ),
        Entry(
            "H20.1",
            _("Resting"),
            _(
                "End a turn without acting or going on guard. The second time in an adventure it "
                "takes two such turns in a row, and the third time nothing helps. Being attacked "
                "does not spoil a rest."
            ),
        ),
    ),
)

ANXIETY = Chapter(
    "H22",
    _("Anxiety Checks"),
    (
        Entry(
            "H22.1 H22.2",
            _("Anxiety Checks"),
            _(
                "The adventure or the Warlock names a handicap. Roll a combat die for each MP "
                "that you have now, and one more as an elf. A skull counts 1, a crown 2 and a "
                "fumble takes 1 off; reach the handicap to pass. The fearless pass a check for "
                "fear without rolling, but not one for haste."
            ),
        ),
    ),
)

LOSSES = Chapter(
    "H23",
    _("Losses"),
    (
        Entry(
            "H23",
            _("Losses"),
            _(
                "When an adventurer dies, the others are an action point short on their next "
                "turn, unless they are elves. Two deaths before that turn cost no more than one."
            ),
        ),
    ),
)

CHAPTERS: tuple[Chapter, ...] = (TURNS, ON_GUARD, EXHAUSTION, ANXIETY, LOSSES)
