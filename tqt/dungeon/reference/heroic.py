"""The Heroic Rules."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

LIQUID_SILVER = Chapter(
    "H25",
    _("Addiction to liquid silver"),
    (
        Entry(
            "H25.1",
            _("The Addiction Test, and stage 1"),
            _(
                "In a campaign, a first vial brings stage 1. An adventure with vials means a "
                "test before the next: one movement die, less 1 for each vial, needing 2. A "
                "crown always passes and a fumble never does. Three failures running bring "
                "stage 2."
            ),
        ),
        Entry(
            "H25.2",
            _("Stage 2: a dose or a test"),
            _(
                "Whoever sets out without drinking a vial is tested as their first turn "
                "begins: one movement die, needing 2, less 1 for each vial drunk in their last "
                "adventure, or plus 1 for none. A crown always passes and a fumble never does."
            ),
            (
                (
                    _("Withdrawal"),
                    _(
                        "After a failure, base Attack and Defense are 0 until the adventure "
                        "ends. Equipment and spells still work. Nothing cures it."
                    ),
                ),
                (_("Three in a row"), _("Failures bring stage 3, and passes stage 1.")),
            ),
        ),
        Entry(
            "H25.3",
            _("Stage 3: no rest"),
            _(
                "The dose or the test is as at stage 2, and rest between adventures restores "
                "neither LP nor MP. Three passes running bring stage 2."
            ),
        ),
        Entry(
            "H25.4",
            _("Rehabilitation"),
            _(
                "An adventurer who asks for it misses five adventures and comes back cured. "
                "One vial after that brings stage 2."
            ),
        ),
    ),
)

CHAPTERS = (LIQUID_SILVER,)
