"""Blood Spells (H28)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "blood_spells",
    _("Blood Spells"),
    "H28",
    about=_("Spells that are paid for in LP, where an adventure offers them."),
)
