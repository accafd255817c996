"""The editor's gallery of ready-made twists."""

from adventures.editor.twists import figures, goals, places, things
from tqt.engine.words import gettext_noop as _

TWISTS = {
    _("Monsters and people"): figures.TWISTS,
    _("Doors and things"): things.TWISTS,
    _("Dangerous places"): places.TWISTS,
    _("Goals and story"): goals.TWISTS,
}
"""By their headings."""
