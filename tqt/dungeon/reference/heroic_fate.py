"""The second volume's cards and dice."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

CHAPTERS = (
    Chapter(
        "H26",
        _("Euphoria"),
        (
            Entry(
                "H26.1",
                _("Two crowns"),
                _(
                    "An adventurer whose melee attack shows two crowns draws a Heroic card. It is"
                    " lost if their next turn ends with it unplayed."
                ),
            ),
        ),
    ),
    Chapter(
        "H29",
        _("Ill-Fated cards"),
        (
            Entry(
                "H29",
                _("The Warlock's cards"),
                _(
                    "The Warlock draws one for each adventurer beyond four, and one whenever an "
                    "adventurer's roll shows two fumbles. The hand is never larger than the party"
                    " on the board."
                ),
                (
                    (
                        _("Playing one"),
                        _(
                            "One in the Warlock's turn, and one more in a round during the "
                            "adventurers'. It costs nothing, and goes back to the deck."
                        ),
                    ),
                    (
                        _("On a roll"),
                        _(
                            "Any of them can instead add its face to a monster's attack, shot or "
                            "defense, after the dice are down."
                        ),
                    ),
                ),
            ),
        ),
    ),
    Chapter(
        "S31",
        _("Training: combat"),
        (
            Entry(
                "S31.6",
                _("Heroic Dice"),
                _(
                    "At the start, a movement die says how many are drawn: seven for a crown, "
                    "none for a fumble. Before an attack, shot or defense, any of them can stand "
                    "in for ordinary dice, once. The rest are kept for later adventures."
                ),
                (
                    (_("Red"), _("Five skulls, a shield and two crowns.")),
                    (_("Blue"), _("Five shields, a skull and two crowns.")),
                    (_("Gold"), _("Two skulls, two shields and four crowns.")),
                ),
            ),
        ),
    ),
    Chapter(
        "S32",
        _("Training: mixed"),
        (
            Entry(
                "S32.6",
                _("Heroic Cards"),
                _(
                    "Draw one at the start, and one when each dial first falls to 2. Keeping "
                    "either of those past your next turn gives the Warlock an Ill-Fated card. "
                    "Play up to two in your turn and one in the Warlock's, for nothing. Those "
                    "with a face are offered after a roll."
                ),
            ),
        ),
    ),
)
