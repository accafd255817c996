"""Gold divided by five (P6.6)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "small_gold",
    _("Gold divided by five"),
    "P6.6",
    about=_("Every sum of gold is shown at a fifth."),
)
