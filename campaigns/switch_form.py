"""Choosing optional rules, for a campaign or for a single game."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import translation

from tqt.dungeon.switches import GROUPS, PRESETS, SWITCHES, rules_for
from tqt.engine.hooks import RulesClash, Ruleset
from tqt.engine.words import speak


class SwitchForm(forms.Form):
    groups, presets = GROUPS, PRESETS

    def __init__(self, data: QueryDict | None, chosen: Collection[str]) -> None:
        super().__init__(data, initial={"switches": list(chosen)})
        choices = [(id, id) for id in SWITCHES]
        self.fields["switches"] = forms.MultipleChoiceField(choices=choices, required=False)

    def clean_switches(self) -> Any:
        try:
            Ruleset(rules_for(self.cleaned_data["switches"]))
        except RulesClash as clash:
            cause = {"cause": speak(clash.message, translation)}
            raise forms.ValidationError("%(cause)s", params=cause) from None
        return self.cleaned_data["switches"]
