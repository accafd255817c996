"""Holy Water (P7.1)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "holy_water",
    _("Holy Water"),
    "P7.1",
    about=_("It burns the undead and cures disease."),
)
