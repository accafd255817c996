"""The Mage Empties (S33.1)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("mage_empties", _("The Mage Empties"), "S33.1")
