"""The optional rules and skills for attacks and shots."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

CHAPTERS = (
    Chapter(
        "H8",
        _("Heroic attacks"),
        (
            Entry(
                "H8.17",
                _("The Whole Hog"),
                _(
                    "An adventurer pays 2 points for one attack and may reroll any of its dice "
                    "but the fumbles, once. New fumbles count. Their next defense roll, against "
                    "anything, is as many dice short as they rerolled."
                ),
            ),
            Entry(
                "H8.18",
                _("Charge"),
                _(
                    "Straight after moving half their maximum or more, rounded up, and entering "
                    "no square twice, an adventurer may attack with one more die. They are a die "
                    "short against the next melee attack, unless their own turn comes first."
                ),
            ),
            Entry(
                "H8.19",
                _("Numerical Inferiority"),
                _(
                    "In each round a figure of either side defends with one die fewer against "
                    "its second melee attacker, two fewer against its third, and so on. An "
                    "attacker who strikes again keeps its place in that order."
                ),
            ),
            Entry(
                "H8.20",
                _("Distribution of Attacks"),
                _(
                    "A monster beside two or more adventurers must pick one whom no enemy has "
                    "struck at, shot at or cast on this round, if there is one. It never has to "
                    "pick somebody helpless."
                ),
            ),
        ),
    ),
    Chapter(
        "H9",
        _("Heroic shots"),
        (
            Entry(
                "H9.16",
                _("Difficult Shot"),
                _(
                    "Every full ten squares between shooter and target give the target a die. "
                    "These are rolled with its cover, and cannot fumble."
                ),
            ),
            Entry(
                "H9.17",
                _("Risky Shot"),
                _(
                    "An adventurer may shoot past figures that block the line, unless one is "
                    "Large. Without a crown among the final dice, the shot strikes the nearest "
                    "of them instead, friend or foe."
                ),
            ),
            Entry(
                "H9.18",
                _("Disabling Shot"),
                _(
                    "Whoever is wounded by an adventurer's shot starts its next turn an action "
                    "point short. A second such wound before then costs no more."
                ),
            ),
        ),
    ),
    Chapter(
        "H12",
        _("Heroic special actions"),
        (
            Entry(
                "H12.7",
                _("Aim"),
                _("An adventurer pays 2 points for a shot, and may reroll one die but a fumble."),
            ),
        ),
    ),
    Chapter(
        "S31",
        _("Training: combat"),
        (
            Entry(
                "S31.1",
                _("Destabilize"),
                _(
                    "Two or more crowns in a melee attack leave the target an action point short "
                    "on its next turn, however often it happens before then."
                ),
            ),
            Entry(
                "S31.2",
                _("Perfect Defense"),
                _(
                    "Defend in melee with more dice than the attacker, each your own shield or a "
                    "crown, and one at least a crown. Then either step one square for free, or "
                    "check the foe: it cannot attack until it has taken some other action or let "
                    "a whole turn pass."
                ),
            ),
            Entry(
                "S31.3",
                _("Incapacitate"),
                _(
                    "A melee attack that wounds with a crown leaves the target an action point "
                    "short on its next turn. This adds to Destabilize, but not to itself."
                ),
            ),
            Entry(
                "S31.4",
                _("Perfect Attack"),
                _(
                    "When every die of a melee attack is a hit and one is a crown, the target "
                    "defends with a die fewer, unless it has more dice than were rolled at it."
                ),
            ),
            Entry(
                "S31.5",
                _("Progressive Damage"),
                _("In melee, one to four crowns deal 1, 3, 6 and 10 in all. Shots are as before."),
            ),
        ),
    ),
    Chapter(
        "S32",
        _("Training: mixed"),
        (
            Entry(
                "S32.2",
                _("Neutralize"),
                _(
                    "Once in a roll of combat dice, after any reroll, a crown may cancel a "
                    "fumble. Both dice then count as blank, which spoils a Perfect roll."
                ),
            ),
            Entry(
                "S32.5",
                _("Epic Dodge"),
                _(
                    "Before a melee attack is rolled, an adventurer on their feet with a free "
                    "square beside them may dodge. They roll no defense and lose 1 LP at the "
                    "most. Then they must step aside, and the attacker takes their square if it "
                    "fits. The attacker's fumbles count."
                ),
            ),
        ),
    ),
)
