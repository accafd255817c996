"""The Heroic Rules and the skills that concern magic."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

MAGIC = Chapter(
    "H11",
    _("Heroic magic"),
    (
        Entry(
            "H11.11",
            _("Elemental opposition"),
            _(
                "Spells of an elemental's own element do nothing to it. Those of the opposite "
                "one deal double: Ignis and Aqua are opposites, and so are Terra and Aer. If "
                "such a spell finishes it, the summoner loses the card."
            ),
        ),
        Entry(
            "H11.12",
            _("Incantamentum"),
            _(
                "Any adventurer may read a scroll as a multi-purpose action, given the MP that "
                "it names. None are spent. Roll a combat die for each MP beyond those, and get "
                "the hits that it asks for; a crown is one. A scroll burns whatever happens, "
                "and an inscribed item does not."
            ),
            (
                (
                    _("Fumbles"),
                    _(
                        "The reading fails, and each one blinds the reader for a turn, not "
                        "counting this one. Those with magic ability ignore the first."
                    ),
                ),
                (
                    _("Blindness"),
                    _(
                        "The player's board goes dark, and they cannot shoot, search, read or "
                        "aim a card. They walk by compass buttons or tell the Warlock the way, "
                        "and can fight whoever is adjacent. A phone shared with somebody who "
                        "can see is dark only in the blind adventurer's turn."
                    ),
                ),
            ),
        ),
    ),
)

PRIMORDIAL_CHAOS = Chapter(
    "H27",
    _("Primordial Chaos Spells"),
    (
        Entry(
            "H27.1",
            _("Primordial Chaos Spells"),
            _(
                "An antagonist with magic ability draws one along with its Chaos cards, and "
                "the Warlock can deal it more. Each costs nothing, and is gone once cast."
            ),
        ),
    ),
)

BLOOD = Chapter(
    "H28",
    _("Blood Spells"),
    (
        Entry(
            "H28",
            _("Paying in LP"),
            _(
                "These cost LP, or both LP and MP, and return to the hand as other spells do. "
                "A caster may pay down to their last point, and the spell works before they "
                "fall. The draft has none: an adventure deals them, or the Warlock does."
            ),
        ),
    ),
)

MIXED = Chapter(
    "S32",
    _("Supernatural Training: mixed"),
    (
        Entry(
            "S32.3",
            _("Resistance to Magic"),
            _(
                "When a spell is about to work on you, roll a combat die for each MP that you "
                "have, spending none. Kite shields that match its printed cost spare you; a "
                "crown is two. It is no help against missiles, or spells that cost no MP."
            ),
        ),
    ),
)

SKILLS = Chapter(
    "S33",
    _("Supernatural Training: magic"),
    (
        Entry(
            "S33.1",
            _("The Mage Empties"),
            _("Cast a spell without paying, and lose its card when its effect is over."),
        ),
        Entry(
            "S33.2",
            _("Primordial Spells I"),
            _(
                "Until your first action, you may trade up to two drafted spells for random "
                "Primordial ones of the same elements. Those cost nothing, and work once."
            ),
        ),
        Entry(
            "S33.3",
            _("Equilibrium"),
            _(
                "Each element's deck holds an Equilibrium card when you draw from it. Play one "
                "in your turn and one in the Warlock's, for any effect that your MP reach. It "
                "is then gone. Dispel, Fade and Anti-magic take a Magic action."
            ),
            (
                (
                    _("Dispel, from 1 MP"),
                    _("Ends a lasting spell in sight. It costs 1 MP if you have only 1."),
                ),
                (
                    _("Counter-spell, from 3 MP"),
                    _(
                        "Stops a monster's spell as it is cast, for 1 MP if you have only 3. "
                        "You are asked even with no such card, so that the question tells the "
                        "Warlock nothing."
                    ),
                ),
                (_("Wildcard, from 5 MP"), _("Pays for another spell of yours.")),
                (_("Fade, from 6 MP"), _("Removes a specter in sight within 5 squares.")),
                (
                    _("Anti-magic, from 7 MP"),
                    _("An enemy in sight loses a random spell, or a power on its own sheet."),
                ),
            ),
        ),
        Entry(
            "S33.4",
            _("Primordial Spells II"),
            _("Once a round, cast a Primordial spell in somebody else's turn, for no action."),
        ),
        Entry(
            "S33.5",
            _("Magic Springs Forth"),
            _(
                "Whenever you fall to 1 LP or below, draw a Primordial spell. It fades at the "
                "end of your second turn after that."
            ),
        ),
        Entry(
            "S33.6",
            _("Primordial Spells III"),
            _(
                "As you cast a Primordial spell, each MP that you add makes it last 2 rounds "
                "longer, or raises its first number by 1: dice, points or squares."
            ),
        ),
    ),
)

CHAPTERS = (MAGIC, PRIMORDIAL_CHAOS, BLOOD, MIXED, SKILLS)
