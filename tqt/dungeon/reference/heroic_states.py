"""The optional rules about wounds, and about what becomes of the wounded."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

_BARE_HANDED = Entry(
    "H8.16",
    _("Bare Handed"),
    _(
        "An adventurer with no melee weapon in hand deals half the damage to MP and half to LP, "
        "and an odd point to MP. The mindless take it all as LP. It is temporary damage, except "
        "for what the crowns dealt."
    ),
)

_TRANSPORT = Entry(
    "H12.8",
    _("Transport"),
    _(
        "For one action point, pick up an adjacent chest, or a friend who agrees or lies "
        "senseless. You then move with one die, and cannot run or use Natural Movement. "
        "Putting the load on a free adjacent square costs nothing."
    ),
    (
        (_("A friend"), _("Your combat dice are halved. Leaving by an exit takes you both out.")),
        (
            _("Being carried"),
            _("You are out of melee until you get down. Shots and cards work both ways."),
        ),
        (_("A chest"), _("Lifting it sets off its trap. Carry it out and its contents are yours.")),
    ),
)

_TEMPORARY = (
    Entry(
        "H21.1 H21.2",
        _("Damage that wears off"),
        _(
            "Only bare hands and cards that say so deal it. As each of its turns begins, a "
            "figure regains 1 LP and 1 MP of it, or 2 of each if it has neither acted nor been "
            "attacked since its last turn began. Healing goes to lasting wounds first."
        ),
    ),
    Entry(
        "H21.3 H21.4",
        _("When it fells somebody"),
        _(
            "Without Resistance Alpha, 0 eliminates as ever. With it, the unconscious regain "
            "1 MP a turn and wake at 1 MP, but the dying regain nothing."
        ),
    ),
)

_SURRENDER = Entry(
    "H24",
    _("Giving yourself up"),
    _(
        "Before doing anything else in a turn, an adventurer may surrender to the enemy that is "
        "nearest by path. Beasts, trolls, skeletons, zombies, mummies and mere things take no "
        "prisoners. The captive leaves the board with their gear, and a campaign does without "
        "them until a rescue adventure is won."
    ),
)

_RESISTANCE = (
    Entry(
        "S30.1 S30.2",
        _("The extra steps, and red A"),
        _(
            "Below 1, each dial has a step A and then a last step, and damage and healing run "
            "through them like any others. On red A an adventurer has 1 action point and half "
            "the dice of any roll, a spell's too."
        ),
    ),
    Entry(
        "S30.3",
        _("The red skull: dying"),
        _(
            "The adventurer falls senseless and rolls a movement die for the turns left, "
            "counted off as each of their own ends. The turn of the fall does not count, and the "
            "last does not run out until each friend has had a turn. A crown goes back to red A. "
            "A fumble kills, and so does another wound."
        ),
        (
            (
                _("Help"),
                _("Any healing, such as a potion that a friend pours, or being carried out."),
            ),
            (
                _("Convalescence"),
                _(
                    "As the adventure ends, whoever lay dying and lived rolls a movement die for "
                    "the adventures to be missed. A crown is none, and a fumble 7."
                ),
            ),
        ),
    ),
    Entry(
        "S30.4",
        _("Teal A"),
        _(
            "On reaching it, roll a movement die. A crown, or a number no higher than your LP, "
            "leaves you with 1 action point and half the dice. Anything else knocks you out. "
            "The Barbarian is Firm: he does not roll, and keeps all his dice."
        ),
    ),
    Entry(
        "S30.5 S30.6",
        _("The swirl: unconscious"),
        _(
            "The adventurer lies senseless until brought back to 1 MP. The senseless cannot act, "
            "threaten nobody, can be stepped over, and defend only with armor and helmet, less "
            "any penalties. If nobody is left who can act or will come round, the adventure ends: "
            "the dying die, and the unconscious are captured until a rescue."
        ),
    ),
)

_VITAL_ENERGY = Entry(
    "S32.4",
    _("Recover Vital Energy"),
    _(
        "Once in an adventure, with no enemy within 4 squares, spend 2 action points, or 1 if you "
        "have magic, and roll a movement die. Anything but a fumble restores 1 LP and 1 MP."
    ),
)

CHAPTERS: tuple[Chapter, ...] = (
    Chapter("H8", _("Heroic attacks"), (_BARE_HANDED,)),
    Chapter("H12", _("Heroic special actions"), (_TRANSPORT,)),
    Chapter("H21", _("Temporary Damage"), _TEMPORARY),
    Chapter("H24", _("Surrender"), (_SURRENDER,)),
    Chapter("S30", _("Resistance Alpha"), _RESISTANCE),
    Chapter("S32", _("Training: mixed"), (_VITAL_ENERGY,)),
)
