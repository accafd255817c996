"""Running by kindred (P1.4)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "kindred_running",
    _("Running by kindred"),
    "P1.4",
    excludes=("running",),
    about=_("Give a whole turn to a run. Elves are quickest and dwarves slowest."),
)
