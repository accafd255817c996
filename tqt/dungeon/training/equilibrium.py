"""Equilibrium (S33.3)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("equilibrium", _("Equilibrium"), "S33.3")
