"""Starting equipment (P6.2)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "starting_equipment",
    _("Starting equipment"),
    "P6.2",
    about=_("It cannot be sold or given away, and a Champion cashes it in."),
)
