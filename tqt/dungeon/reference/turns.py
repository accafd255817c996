"""Sections 2 to 7: the pieces, the start, turns, movement and searching."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

PIECES = Chapter(
    "2",
    _("Dice and sheets"),
    (
        Entry(
            "2",
            _("The dice"),
            _(
                "Combat dice show skulls, kite shields, an oval shield, a crown and a fumble. "
                "Movement dice show 1 to 6, a crown and a fumble. How often each face falls "
                "is a setting."
            ),
        ),
        Entry(
            "2",
            _("Sheets and pools"),
            _(
                "A sheet gives a figure's dice, life points (LP), mind points (MP) and "
                "abilities. For a pool, add and subtract first, then halve at most once, "
                "rounding down, and then apply any limit. A pool can be empty. Dice for cover "
                "are added afterwards."
            ),
        ),
        Entry(
            "2",
            _("Adjacent and within"),
            _(
                "Adjacent squares share a side, with no wall or shut door between them. "
                "Distances are counted in straight steps, ignoring obstacles, unless the "
                "settings measure them another way."
            ),
        ),
        Entry(
            "2",
            _("The Barbarian"),
            _("His abilities bend four rules."),
            points=(
                (
                    _("Onslaught"),
                    _(
                        "For each crown in his attack he may push the target one square and step "
                        "into its place. A target on two squares needs room for both."
                    ),
                ),
                (
                    _("Clan Rivalry"),
                    _("He will not walk through another barbarian, or stop beside one."),
                ),
                (_("Robust"), _("No shield, and no armor but helmets and tailored pieces.")),
                (_("Firm"), _("Has no effect under the Basic Rules.")),
            ),
        ),
    ),
)

STARTING = Chapter(
    "3",
    _("Starting"),
    (
        Entry(
            "3.1 3.2 3.3",
            _("The Warlock prepares"),
            _(
                "One person is the Evil Warlock: narrator, keeper of the map and player of "
                "every monster. The Warlock picks the adventure in secret, before anybody "
                "picks an adventurer."
            ),
        ),
        Entry(
            "3.4 3.5",
            _("The party"),
            _(
                "One to eight adventurers set out, and a player may run several. The order of "
                "their seats is the order of their turns."
            ),
        ),
        Entry(
            "3.6",
            _("The spell draft"),
            _(
                "Casters draw blind, in seat order, from the decks of Aer, Ignis, Terra and "
                "Aqua: three cards, then two, then one, each time from an element new to "
                "them. Magic level is the number of rounds joined. Nobody looks until the "
                "draft is over, and a card stays secret even from the Warlock until it is "
                "cast, unless the table plays with open hands."
            ),
        ),
        Entry(
            "3.7",
            _("The introduction"),
            _("Play begins once the Warlock has read out the adventure's title and opening."),
        ),
    ),
)

TURNS = Chapter(
    "4",
    _("Turns"),
    (
        Entry(
            "4.1 4.2 4.3",
            _("An adventurer's turn"),
            _(
                "Adventurers go in seat order, with 2 action points each. A turn that has "
                "been passed on cannot be taken up again."
            ),
        ),
        Entry(
            "4.4 4.5 4.6",
            _("The Warlock's turn"),
            _(
                "After the last adventurer, the Warlock plays the monsters in any order, with "
                "2 action points each. Then a new round begins."
            ),
        ),
    ),
)

ACTIONS = Chapter(
    "5",
    _("Actions"),
    (
        Entry(
            "5.1 5.2 5.4",
            _("Action points"),
            _(
                "An action costs 1 point unless it says otherwise. Name it, then do it. Spare "
                "points vanish with the turn. A point lost to a fumble comes out of those "
                "unspent, or else out of the next turn."
            ),
        ),
        Entry(
            "5.3",
            _("The six actions"),
            _("Take them in any order."),
            points=(
                (_("Move"), _("Once a turn.")),
                (_("Search"), _("Up to twice.")),
                (_("Attack"), _("Up to twice, in melee.")),
                (_("Shoot"), _("Up to twice, with a ranged weapon.")),
                (_("Magic"), _("Up to twice, for casters.")),
                (_("Special"), _("Each kind once a turn.")),
            ),
        ),
    ),
)

MOVEMENT = Chapter(
    "6",
    _("Movement"),
    (
        Entry(
            "6.1 6.2 6.6",
            _("How far"),
            _(
                "Roll the sheet's movement dice and walk up to their sum, but never past the "
                "sheet's longest move. Henchmen do not roll: they have a fixed number of "
                "squares."
            ),
        ),
        Entry(
            "6.3 6.4 6.5",
            _("Walking"),
            _(
                "No diagonal steps. You may stop early, but any other action ends the move "
                "and the squares left are gone."
            ),
        ),
        Entry(
            "6.7 6.8",
            _("What is in the way"),
            _(
                "Walls, shut doors, enemies and impassable props stop you. You may pass "
                "through a friend who has no enemy adjacent, but never stop there. A walk cut "
                "short on a friend's square backs up to the last free one."
            ),
        ),
        Entry(
            "6.9 6.10",
            _("A crown on a move"),
            _(
                "One crown gives the sheet's longest move, whatever number lies beside it. "
                "Beside a fumble it is still a fumble."
            ),
        ),
        Entry(
            "6.11 6.12",
            _("Double crown: six advantages"),
            _("Take the longest move, and pick one of these before the first step."),
            points=(
                (
                    _("Reflexes!"),
                    _(
                        "The first spear, axe or arrow trap on the way is revealed and does not "
                        "fire."
                    ),
                ),
                (_("Jump!"), _("Clear one square of any prop, for 1 point plus 1 to land.")),
                (_("Leap!"), _("Clear one square with a floor trap, for 1 point plus 1 to land.")),
                (
                    _("Charge!"),
                    _("End beside an enemy and attack as your next action, with 1 more die."),
                ),
                (_("Foresight!"), _("Go first or last among the adventurers next round.")),
                (_("Luck!"), _("Cross up to 2 squares of abyss. The move ends where you land.")),
            ),
        ),
        Entry(
            "6.13 6.14",
            _("Movement fumbles"),
            _("When one die shows a fumble, the other picks the row."),
            table="movement_fumbles",
        ),
        Entry(
            "6.15",
            _("Stumbling"),
            _(
                "Two fumbles put the figure on the floor and end its turn. Beside a revealed "
                "pit or an abyss, it falls in instead. Lying down, it defends with half its "
                "dice and blocks nobody's sight. It stands up for free on its next turn."
            ),
        ),
        Entry(
            "6.16",
            _("Shoves"),
            _(
                "As the fumbler comes beside a friend, the Warlock may move that friend to a "
                "free adjacent square, even a trapped one. A second shove must be of a figure "
                "on another square."
            ),
        ),
        Entry(
            "6.17",
            _("Noise and stealth"),
            _(
                "Ordinary moves, melee and shots make noise, and the adventure says what "
                "hears it. To sneak, say so and roll one die: a number is the distance, a "
                "crown is 7 squares, and a fumble is none, with no fumble table."
            ),
        ),
    ),
)

SEARCHING = Chapter(
    "7",
    _("Searching"),
    (
        Entry(
            "7.1 7.2 7.7",
            _("The searched squares"),
            _(
                "A search covers what the searcher can see within 4 squares. One action looks "
                "for one kind of thing."
            ),
        ),
        Entry(
            "7.3 7.4",
            _("Three kinds of search"),
            _("What is found goes on the board at once, or is described."),
            points=(
                (
                    _("Traps"),
                    _(
                        "Only the nearest hidden one; the Warlock breaks ties. Magic traps are "
                        "never found this way."
                    ),
                ),
                (_("Treasure"), _("All that is hidden in those squares.")),
                (
                    _("Secret doors"),
                    _("All of them. A found door is open, and shows the room behind it."),
                ),
            ),
        ),
        Entry(
            "7.5 7.6",
            _("No searching near enemies"),
            _(
                "A revealed enemy in the searched squares forbids the search. Other "
                "adventurers neither forbid it nor block the view."
            ),
        ),
    ),
)

CHAPTERS = (PIECES, STARTING, TURNS, ACTIONS, MOVEMENT, SEARCHING)
