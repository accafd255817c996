"""On Guard (H12.9)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "on_guard",
    _("On Guard"),
    "H12.9",
    about=_("Give up a turn to act in the middle of the Warlock's."),
)
