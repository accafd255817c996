"""Sections 11 and 12: magic and special actions."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

MAGIC = Chapter(
    "11",
    _("Magic"),
    (
        Entry(
            "11.1 11.2 11.6",
            _("Casting a spell"),
            _(
                "A caster spends an action and shows the card, which gives the cost, target, "
                "duration and effect. Unless it says otherwise, the target must be in sight "
                "and gets no defense roll, and an adjacent enemy is no obstacle. A caster "
                "counts as within their own spell's range."
            ),
        ),
        Entry(
            "11.3 11.7",
            _("Mind points"),
            _(
                "Pay the spell's MP, or do not cast it. At 0 MP a figure is eliminated: a "
                "spell paid with the last point works first. Mindless monsters have no MP to "
                "lose."
            ),
        ),
        Entry(
            "11.4 11.5 11.10",
            _("Where the card goes"),
            _(
                "Straight back to the hand, ready to cast again. A lasting spell stays on the "
                "board, out of use, until it ends. Discards return to their deck, as do all "
                "spells after the adventure."
            ),
        ),
        Entry(
            "11.8",
            _("When a caster falls"),
            _("The lasting spells of an eliminated or unconscious caster end at once."),
        ),
        Entry(
            "11.9",
            _("Magic items"),
            _(
                "They need no magic action unless they say so. Passive ones are free, and "
                "using any other is a multi-purpose action."
            ),
        ),
    ),
)

SPECIAL_ACTIONS = Chapter(
    "12",
    _("Special actions"),
    (
        Entry(
            "12.1",
            _("Once each"),
            _("Two special actions in one turn must be of different kinds."),
        ),
        Entry(
            "12.2",
            _("Deactivate a trap"),
            _(
                "Stand beside a revealed trap, with no enemy adjacent, and roll one movement "
                "die to disarm it. You need a crown or at least its complexity, which is 3 by "
                "default. Failing does not spring it. Pits cannot be deactivated."
            ),
        ),
        Entry(
            "12.3",
            _("Detect magic traps"),
            _(
                "A caster learns where every magic trap within 4 squares lies, even through "
                "walls, but not what it does. A revealed enemy within that distance spoils "
                "it."
            ),
        ),
        Entry(
            "12.4",
            _("Exchange equipment"),
            _(
                "Give and take any number of things with one adjacent friend, who pays no "
                "action. Neither may have an enemy adjacent."
            ),
        ),
        Entry(
            "12.5",
            _("Multi-purpose"),
            _(
                "Drink a potion, open a chest, pull a lever or use an item: only one of these "
                "a turn."
            ),
        ),
        Entry(
            "12.6 12.6·A",
            _("Controlling an elemental"),
            _(
                "It appears beside its summoner. From the next turn on, mental control costs "
                "both action points every turn, and gives the elemental two actions: attacks, "
                "and at most one move. Releasing it costs 1 point and removes it."
            ),
        ),
        Entry(
            "12.6·B",
            _("Losing an elemental"),
            _(
                "Control breaks if it goes unpaid, or if the summoner is attacked, shot at, "
                "forced to move, has an enemy adjacent or loses sight of the elemental. The "
                "Warlock then plays it once, it vanishes, and the card comes back."
            ),
        ),
    ),
)

CHAPTERS = (MAGIC, SPECIAL_ACTIONS)
