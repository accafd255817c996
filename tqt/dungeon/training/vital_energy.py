"""Recover Vital Energy (S32.4)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("vital_energy", _("Recover Vital Energy"), "S32.4")
