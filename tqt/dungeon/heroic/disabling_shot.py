"""Disabling Shot (H9.18)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "disabling_shot",
    _("Disabling Shot"),
    "H9.18",
    about=_("An adventurer's shot that wounds costs its target an action point."),
)
