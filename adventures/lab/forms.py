"""What to have the bots play."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from adventures.lab.runs import MOST_GAMES
from adventures.lab.subjects import Subject
from adventures.models import LabRun
from tqt.engine.lab.games import LARGEST_SEED


class CancelForm(forms.Form):
    cancel = forms.IntegerField()


class PartyForm(forms.Form):
    party = forms.MultipleChoiceField(
        label=_("Party"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one to go.")},
    )
    rules = forms.ChoiceField(label=_("Rules"))
    games = forms.IntegerField(label=_("Games"), min_value=1, max_value=MOST_GAMES)
    seed = forms.IntegerField(label=_("Seed"), min_value=0, max_value=LARGEST_SEED)

    def __init__(
        self,
        choices: dict[str, dict[str, str]],
        usual: dict[str, Any],
        last: LabRun | None,
        data: QueryDict | None,
    ) -> None:
        initial: dict[str, Any] = {"rules": "basic", "games": 100, "seed": 1} | usual
        if last:
            initial = {name: getattr(last, name) for name in initial}
            initial["party"] = last.party.split()
        super().__init__(data, initial=initial, label_suffix="")
        for name, names in choices.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = list(names.items())


class RunForm(PartyForm):
    field_order = ["party", "kit"]
    kit = forms.ChoiceField(label=_("Equipped"))

    def __init__(self, subject: Subject, last: LabRun | None, data: QueryDict | None) -> None:
        choices = {"party": subject.members, "kit": subject.kits, "rules": subject.rules}
        usual = {"party": list(subject.usual_party), "kit": subject.usual_kit}
        super().__init__(choices, usual, last, data)
