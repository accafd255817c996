"""Elements (P5)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "elements",
    _("Elements"),
    "P5",
    about=_("Fire, Ice, Lightning and Toxin, which a figure may fear, resist, ignore or absorb."),
)
