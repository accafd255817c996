"""Set movement (P1.1)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "set_movement",
    _("Set movement"),
    "P1.1",
    excludes=("rolled_movement",),
    about=_("Nobody rolls to move: two dice become 8 squares."),
)
