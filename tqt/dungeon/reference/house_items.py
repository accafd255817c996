"""The house-rule pack's items, and what comes of drink and herbs."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

_DRUNK = Entry(
    "P4.10",
    _("Drunk"),
    _(
        "Gain 2 LP, even over the maximum, and give up 1 MP unless it is your last. Both are "
        "undone when it ends, but you keep your last LP. Roll a die as each turn begins: a kite "
        "ends it, and an oval costs you the turn."
    ),
    (
        (_("Attacks"), _("One oval makes the whole blow or shot miss. Fumbles still count.")),
        (_("Walking"), _("After three steps in a line, each further one needs a wall beside it.")),
        (_("Scrolls"), _("Any scroll is as hard as a Chaos one, and a hard one is harder (P7.2).")),
        (_("Searching"), _("It takes a kite on one die. An oval brings the wandering monster.")),
    ),
)

_HIGH = Entry(
    "P4.11",
    _("High"),
    _(
        "Gain 2 MP, even over the maximum, and give up 1 LP unless it is your last. It ends as "
        "Drunk does, on the same die. While an urge is within reach you must move before you "
        "act or end the turn, unless the Warlock lets you off."
    ),
    (
        (_("Spells"), _("Each works twice on the same figures, for one cost. So do scrolls.")),
        (_("Cupboards"), _("Go to the front of an unsearched one, for its traps and treasure.")),
        (_("Exploring"), _("Otherwise, with no enemy in sight, open a door or go to the dark.")),
        (_("Shiny things"), _("Finding one ends this turn, and costs the next and its die.")),
    ),
)

_SCROLLS = Entry(
    "P7.2",
    _("Elven and Chaos scrolls"),
    _(
        "Anyone may read a scroll. A Chaos scroll takes a die first, and so does an Elven one "
        "unless you are an elf. The action is spent whatever it shows. With Incantamentum, a "
        "success goes on to the chant."
    ),
    (
        (_("Sober"), _("Kite: it is read. Skull: it fails, and you keep it. Oval: it is lost.")),
        (_("Drunk"), _("Oval: it is read. Kite: it fails, and you keep it. Skull: it is lost.")),
    ),
)

_BOOKS = Entry(
    "P7.3",
    _("Spell books"),
    _(
        "A book holds all of a deck of up to six spells, four at random of seven or eight, and "
        "three of a larger one. They are drawn when it is first carried in a dungeon. Each page "
        "is read once, as a scroll, for no MP. The pages that are left stay together, from one "
        "adventure and one owner to the next."
    ),
)

CHAPTERS: tuple[Chapter, ...] = (
    Chapter("P4", _("House rules: conditions"), (_DRUNK, _HIGH)),
    Chapter("P7", _("House rules: items"), (_SCROLLS, _BOOKS)),
)
