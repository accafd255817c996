"""Sections 8 to 10: melee, shots and sight."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

MELEE = Chapter(
    "8",
    _("Melee"),
    (
        Entry(
            "8.1",
            _("Whom you can attack"),
            _("Name one adjacent enemy, in a pit or out of one. Diagonals are out of reach."),
        ),
        Entry(
            "8.2 8.3 8.4 8.5",
            _("The attack roll"),
            _(
                "Roll the sheet's attack dice plus those of one weapon. The best is used, unless "
                "you choose another or bare hands, which is free. Skulls and crowns are "
                "hits. Attack fumbles are settled next, then the defense and its fumbles, "
                "then all damage at once, then disarming and pushes."
            ),
        ),
        Entry(
            "8.6",
            _("Declining to defend"),
            _(
                "Having seen the attack, the defender may leave the dice alone, and so risk "
                "no fumble. Each seat can choose to be asked or always to defend."
            ),
        ),
        Entry(
            "8.7 8.8",
            _("Blocking"),
            _(
                "Each shield of the defender's own kind stops one plain skull: kite shields "
                "for adventurers, oval shields for monsters."
            ),
        ),
        Entry(
            "8.9 8.10",
            _("Damage and death"),
            _(
                "Each hit that gets through costs 1 LP. At 0 LP the figure is eliminated, and "
                "spare hits go nowhere."
            ),
        ),
        Entry(
            "8.11",
            _("The attacker's crowns and fumbles"),
            _(
                "A crown is a hit that nothing blocks. Each fumble, two at most, means one "
                "movement die on the attack fumble table. Monsters fumble too, unless the "
                "settings spare them."
            ),
        ),
        Entry(
            "8.12",
            _("Attack fumbles"),
            _(
                "Roll one movement die. The attack still goes ahead, and a row that cannot "
                "apply does nothing."
            ),
            table="attack_fumbles",
        ),
        Entry(
            "8.13",
            _("The defender's crowns and fumbles"),
            _(
                "A crown stops two plain skulls, but never a crown. Each fumble, two at most, "
                "means one movement die on the defense fumble table."
            ),
        ),
        Entry(
            "8.14",
            _("Defense fumbles"),
            _("Roll one movement die. A row that cannot apply does nothing."),
            table="defense_fumbles",
        ),
        Entry(
            "8.15",
            _("Fighting is loud"),
            _("Every fight makes noise. The adventure says what follows."),
        ),
    ),
)

SHOTS = Chapter(
    "9",
    _("Shots"),
    (
        Entry(
            "9.1",
            _("Whom you can shoot"),
            _(
                "Any figure in sight that is not adjacent, diagonal neighbors included. You "
                "cannot shoot with an enemy adjacent. Range and ammunition are unlimited "
                "unless the weapon says otherwise."
            ),
        ),
        Entry(
            "9.2 9.3 9.4 9.5",
            _("The shot roll"),
            _(
                "A projectile attack rolls the dice of one ranged weapon, and not the sheet's "
                "attack dice. The best that reaches is used, unless you choose another. Skulls "
                "and crowns are hits."
            ),
        ),
        Entry(
            "9.6 9.15",
            _("Defense against shots"),
            _(
                "The sheet's defense does not count. The target rolls only for equipment that "
                "guards against projectiles and for cover, which may be no dice at all. It "
                "cannot decline the roll."
            ),
        ),
        Entry(
            "9.7 9.8 9.9 9.10",
            _("Blocks and damage"),
            _(
                "As in melee: the target's own kind of shield stops a plain skull, each other "
                "hit costs 1 LP, and 0 LP eliminates."
            ),
        ),
        Entry(
            "9.11",
            _("The shooter's crowns and fumbles"),
            _(
                "Crowns cannot be blocked. The first deals 1 and each further one 2; a "
                "setting makes that 1, 2, 4 and so on. Each fumble, two at most, means a roll "
                "on the shot fumble table."
            ),
        ),
        Entry(
            "9.12",
            _("Shot fumbles"),
            _("Roll one movement die. A miss wastes the crowns too, and needs no defense."),
            table="shot_fumbles",
        ),
        Entry(
            "9.13",
            _("The target's crowns and fumbles"),
            _(
                "A crown on any die stops two plain skulls. Only equipment dice can fumble: "
                "each such fumble, two at most, means a roll on the shot defense table."
            ),
        ),
        Entry(
            "9.14",
            _("Shot defense fumbles"),
            _("Roll one movement die. Somebody hit by a stray shot defends afresh."),
            table="shot_defense_fumbles",
        ),
    ),
)

SIGHT = Chapter(
    "10",
    _("Sight"),
    (
        Entry(
            "10.1 10.2 10.4",
            _("Line of sight"),
            _(
                "Draw a straight line between the centers of two squares. If nothing cuts it, "
                "each sees the other, whether or not anybody stands there."
            ),
        ),
        Entry(
            "10.3",
            _("What blocks sight"),
            _(
                "Walls, shut doors, standing figures of either side, and the props so marked "
                "in the prop table. Grazing a corner of any of them is enough. Figures lying "
                "down or in a pit block nothing."
            ),
        ),
        Entry(
            "10.5",
            _("Cover"),
            _(
                "Each low prop that the line passes through adds its cover dice to the "
                "target's defense. Grazed props and those on the end squares add none. A "
                "fumble on a cover die is only a blank."
            ),
        ),
    ),
)

CHAPTERS = (MELEE, SHOTS, SIGHT)
