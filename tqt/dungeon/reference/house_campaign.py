"""The house-rule pack's campaign rules."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

CHAPTERS = (
    Chapter(
        "P6",
        _("House rules: campaigns"),
        (
            Entry(
                "P6.1",
                _("Ranks and followers"),
                _(
                    "A Novice may have one follower. Three completed adventures make a Champion, "
                    "with two; six a Veteran, with three; nine a Master, with four. Followers are"
                    " paid once, act after their hirer, and leave the board when the hirer does. "
                    "They move, fight and open doors, but search for nothing."
                ),
            ),
            Entry(
                "P6.2",
                _("Starting equipment"),
                _(
                    "A Novice cannot sell, enchant or hand over the equipment printed on their "
                    "sheet. On becoming a Champion they give it up for its selling price. Potions"
                    " and signature weapons are exempt."
                ),
            ),
            Entry(
                "P6.3",
                _("Selling"),
                _(
                    "An item fetches half its price, rounded down. One with limited uses fetches "
                    "a fifth once it has been used."
                ),
            ),
            Entry(
                "P6.4",
                _("Enchanting"),
                _(
                    "The market enchants a weapon, armor, shield or helmet for half its price. "
                    "Spells that target equipment then pass it by, and it sells for its full "
                    "price."
                ),
            ),
            Entry(
                "P6.5",
                _("Perishable supplies"),
                _(
                    "When the party rests after an adventure, roll a combat die for each potion "
                    "or other perishable that its members own. A kite keeps it fresh and an oval "
                    "spoils it. After a skull it lasts for one more adventure."
                ),
            ),
            Entry(
                "P6.6",
                _("Gold divided by five"),
                _(
                    "Gold is shown and typed at a fifth, in steps of 0.2. Nothing becomes cheaper"
                    " or dearer."
                ),
            ),
        ),
    ),
)
