"""Choosing optional rules, for a campaign or for a single game."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils import translation

from tqt.dungeon.rules.compatibility import clashes, rivals
from tqt.dungeon.rules.switches import HEROIC_GROUPS, HOUSE_GROUPS, PRESETS, SWITCHES, rules_for
from tqt.engine.hooks import Rule, RulesClash, Ruleset
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import speak


class Row(NamedTuple):
    rule: Rule
    needs: list[Rule]
    rivals: list[Rule]


def _row(rule: Rule) -> Row:
    needs, against = ([SWITCHES[id] for id in ids] for ids in (rule.requires, rivals(rule.id)))
    return Row(rule, needs, against)


def _book(groups: dict[str, tuple[Rule, ...]]) -> dict[str, list[Row]]:
    return {name: [_row(rule) for rule in rules] for name, rules in groups.items()}


class SwitchForm(forms.Form):
    presets = PRESETS
    books = (
        ("heroic", _("Heroic Rules"), _book(HEROIC_GROUPS)),
        ("house", _("House-rule pack"), _book(HOUSE_GROUPS)),
    )

    def __init__(self, data: QueryDict | None, chosen: Collection[str]) -> None:
        super().__init__(data, initial={"switches": list(chosen)})
        choices = [(id, id) for id in SWITCHES]
        self.fields["switches"] = forms.MultipleChoiceField(choices=choices, required=False)

    def clean_switches(self) -> Any:
        chosen = self.cleaned_data["switches"]
        causes = list(clashes(chosen))
        try:
            Ruleset(rules_for(chosen))
        except RulesClash as clash:
            causes = causes or [clash.message]
        if causes:
            said = ({"cause": speak(cause, translation)} for cause in causes)
            raise forms.ValidationError(
                [forms.ValidationError("%(cause)s", params=p) for p in said]
            )
        return chosen
