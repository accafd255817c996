"""The house-rule pack's actions and turn order."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

ACTIONS = Chapter(
    "P2",
    _("House rules: actions"),
    (
        Entry(
            "P2.1",
            _("Main actions"),
            _(
                "Every figure has one Move, one Main and one Bonus action a turn, in any order. "
                "Attacking, shooting, searching, casting and most special actions are Main, so "
                "nobody attacks twice. Where a card or a rule speaks of action points, read:"
            ),
            (
                (_("Costs 2"), _("The Move and the Main action together.")),
                (_("Has 1, or loses 1"), _("The Move or the Main action, but not both.")),
                (_("Has none, or loses 2"), _("The turn is missed, Bonus action and all.")),
                (_("Gains 1"), _("One more Main action, or a lost one back.")),
            ),
        ),
        Entry(
            "P2.2",
            _("Bonus actions"),
            _(
                "Use an item, or pass one item to or from a friend beside you or across a "
                "corner, with no enemy beside either of you. You may do it in the middle of a "
                "move, and walk on. A scroll takes the Bonus and the Main action, and ends the "
                "move. Your turn waits while you have a Bonus action that you could use."
            ),
        ),
        Entry(
            "P2.3",
            _("Free actions"),
            _(
                "Open doors and set down what you carry as often as you like. A door still "
                "costs one square of your move."
            ),
        ),
        Entry(
            "P2.4",
            _("Reactions"),
            _(
                "Some spells say that they may be cast in another's turn: look under Cards. "
                "Any spell played so, a Counter-spell too, spends the Main "
                "action of your next turn. You cannot react again until that turn has begun. "
                "A guard has paid already, and its one action may be of any kind."
            ),
        ),
    ),
)

ORDER = Chapter(
    "P3",
    _("House rules: turn order"),
    (
        Entry(
            "P3.1",
            _("The roll"),
            _(
                "Each player rolls a combat die before their turn, until a shield comes up. The "
                "Warlock plays once a round. Foresight changes the queue, and a player with "
                "no figure standing does not roll. Nobody rolls in an Initiative or a "
                "Malicious Turn."
            ),
            (
                (_("Skull"), _("Take your turn. The next player rolls.")),
                (_("White shield (kite)"), _("You and the rest play, and then the Warlock.")),
                (_("Black shield (oval)"), _("The Warlock plays now, and then you and the rest.")),
            ),
        ),
        Entry(
            "P3.2",
            _("Delaying"),
            _(
                "Once a round, in place of rolling, you may go to the back of the party. On a "
                "black shield the Warlock may wait until the whole party has played."
            ),
        ),
    ),
)

CHAPTERS: tuple[Chapter, ...] = (ACTIONS, ORDER)
