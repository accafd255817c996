"""Transport (H12.8)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "transport",
    _("Transport"),
    "H12.8",
    about=_("Carry a friend, slowly, and fight at half strength meanwhile."),
)
