"""The house-rule pack's rules for running out of LP or MP, and its Holy Water."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

CHAPTERS: tuple[Chapter, ...] = (
    Chapter(
        "P4",
        _("House rules: conditions"),
        (
            Entry(
                "P4.1",
                _("Dead and Unconscious"),
                _(
                    "Exactly 0 LP knocks out a living adventurer or antagonist, and less kills. "
                    "Losing more MP than it has knocks it out too, at 0 MP; without In Shock, "
                    "so does reaching 0. It lies down, its spells end, and it has no actions "
                    "and no defense. It comes round when each dial that felled it is above 0."
                ),
                (
                    (
                        _("First aid"),
                        _("A friend beside it can pour in a potion from either pack."),
                    ),
                    (_("Monsters"), _("One that a mission wants eliminated must be finished off.")),
                    (
                        _("Nobody left standing"),
                        _("Those who lie there die, or are captured if Surrender would allow it."),
                    ),
                ),
            ),
            Entry(
                "P4.2",
                _("In Shock"),
                _(
                    "At 0 MP a figure stays on the board. Equipment included, it has at most 1 "
                    "die to attack or shoot and 2 to defend; spells, potions and powers add "
                    "theirs on top. Every move is halved, rounding down. One who is Firm has "
                    "1 action point a turn in place of all that."
                ),
            ),
            Entry(
                "P4.3",
                _("Carrying the unconscious"),
                _(
                    "A move may end on an unconscious friend. Whoever begins a turn there can "
                    "spend an action to pick them up, and then moves or runs half as far. One in "
                    "a pit is lifted from its edge. Putting down is free. With Transport on, "
                    "H12.8 applies instead."
                ),
            ),
            Entry(
                "P4.4",
                _("Downed"),
                _(
                    "At exactly 0 LP an undead lies down with no defense, and any wound destroys "
                    "it. As its next turn begins it rises with 1 LP, and rolls a combat die."
                ),
                (
                    (_("Skull"), _("It can move or act, but not both.")),
                    (_("Kite"), _("It misses the turn.")),
                    (_("Oval"), _("It has its whole turn.")),
                ),
            ),
        ),
    ),
    Chapter(
        "P7",
        _("House rules: items"),
        (
            Entry(
                "P7.1",
                _("Holy Water"),
                _(
                    "Use it on an adjacent undead, which has no defense. Roll a combat die and a "
                    "plain one for the LP lost. Drinking it instead cures Diseased."
                ),
                (
                    (_("Skull"), _("1 LP on 1 to 3, and 2 LP on 4 to 6.")),
                    (_("Kite"), _("Half the number, rounded up.")),
                    (_("Oval"), _("The whole number.")),
                ),
            ),
        ),
    ),
)
