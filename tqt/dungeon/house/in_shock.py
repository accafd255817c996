"""In Shock (P4.2)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "in_shock",
    _("In Shock"),
    "P4.2",
    excludes=("training",),
    about=_("At 0 MP a figure fights and moves feebly, but stays on the board."),
)
