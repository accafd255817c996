"""The bundled campaign as an experiment of the lab.

A worker unpickles it before Django is set up, so this module imports no model.
"""

from dataclasses import dataclass
from importlib import import_module

import django
from django.apps import apps

from tqt.engine.lab.games import Judging, Outcome


@dataclass(frozen=True, eq=False)
class CampaignExperiment:
    account: str
    """Its cards and dice, as `scratch.copy_of` gives them."""
    switches: tuple[str, ...]
    first_party: tuple[str, ...]
    party: dict[str, str]
    """The name of everybody on the roster."""

    @property
    def judging(self) -> Judging:
        return Judging()

    def play(self, seed: int) -> Outcome:
        if not apps.ready:
            django.setup()
        outcome: Outcome = import_module("campaigns.lab.playing").play(self, seed)
        return outcome
