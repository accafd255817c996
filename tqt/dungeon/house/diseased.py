"""Diseased (P4.9)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "diseased",
    _("Diseased"),
    "P4.9",
    about=_("Zombies and mummies infect, with a roll each turn."),
)
