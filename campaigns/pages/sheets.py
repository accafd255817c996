"""An adventurer's sheet between adventures: showing it, printing it and correcting it."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Window
from django.db.models.functions import RowNumber
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from campaigns.models import Adventurer, Attendance, Status
from campaigns.pages import history
from campaigns.pages.access import page
from campaigns.pages.forms import (
    ItemsField,
    attempt,
    edited,
    gold_field,
    item_choices,
    remember_initials,
    ticks,
)
from campaigns.pages.viewer import Viewer
from campaigns.services import departure, preparation, roster, training
from tqt.dungeon.home_sheet import sheet_at_home
from tqt.dungeon.views.sheets import SheetView
from tqt.site.forms import posted

TIMELINE = 8


@dataclass(frozen=True)
class Profile:
    adventurer: Adventurer
    sheet: SheetView
    checks: preparation.Checks
    levels: list[training.Level]
    timeline: list[Attendance]


def profiles(viewer: Viewer, adventurers: list[Adventurer]) -> list[Profile]:
    campaign = viewer.campaign
    tiers = training.completed_tiers(campaign)
    recency = Window(RowNumber(), partition_by="adventurer", order_by="-outing__number")
    records = list(
        Attendance.objects.filter(adventurer__in=adventurers, outing__settled=True)
        .filter(in_party=True)
        .annotate(recency=recency)
        .filter(recency__lte=TIMELINE)
        .select_related("outing")
        .order_by("outing__number")
    )
    return [
        Profile(
            each,
            sheet_at_home(campaign.content, departure.recruit(each, tiers)),
            preparation.Checks(each),
            training.levels(each, tiers),
            [record for record in records if record.adventurer_id == each.pk],
        )
        for each in adventurers
    ]


def _find(viewer: Viewer, kind: str) -> Adventurer:
    for adventurer in viewer.mine:
        if adventurer.kind == kind:
            return adventurer
    raise Http404


@page
def sheet(viewer: Viewer, kind: str) -> HttpResponse:
    adventurer = _find(viewer, kind)
    return viewer.render(
        "sheet",
        profile=profiles(viewer, [adventurer])[0],
        changes=history.changes(viewer, history.entries([adventurer])[:30]),
    )


@page
def printable(viewer: Viewer, kind: str) -> HttpResponse:
    return viewer.render("print", profile=profiles(viewer, [_find(viewer, kind)])[0])


def _count(label: Any, most: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=most)


class CorrectionForm(forms.Form):
    gold = forms.Field()
    adventures = _count(_("Adventures completed"), 999)
    lp = _count(_("LP"), 99)
    mp = _count(_("MP"), 99)
    status = forms.ChoiceField(label=_("Status"), choices=Status.choices)
    away = _count(_("Adventures still to miss"), 20)
    stage = _count(_("Addiction stage"), 3)
    failed = _count(_("Tests failed in a row"), 999)
    passed = _count(_("Tests passed in a row"), 999)
    vials = _count(_("Vials in the last adventure"), 99)
    detoxed = forms.BooleanField(label=_("Detoxified, and so prone to relapse"), required=False)

    def __init__(self, data: QueryDict | None, adventurer: Adventurer) -> None:
        initial = {name: getattr(adventurer, name) for name in [*self.base_fields, "edition"]}
        super().__init__(data, initial=initial)
        self.fields["gold"] = gold_field(adventurer.campaign, label=_("Gold"))
        if not adventurer.campaign.has_ranks:
            del self.fields["adventures"]
        remember_initials(self)
        self.fields |= {
            "give": ItemsField(adventurer.campaign),
            "take": ItemsField(adventurer.campaign),
            "note": forms.CharField(label=_("Why, for the chronicle"), max_length=200),
            "edition": forms.IntegerField(widget=forms.HiddenInput),
        }


@page
def correct(viewer: Viewer, kind: str) -> HttpResponse:
    campaign, adventurer = viewer.campaign, _find(viewer, kind)
    form = CorrectionForm(posted(viewer.request), adventurer)

    def store() -> None:
        given = form.cleaned_data
        values = {k: v for k, v in edited(form).items() if k in CorrectionForm.base_fields}
        roster.correct(
            campaign, kind, given["edition"], given["note"], values, given["give"], given["take"]
        )

    if attempt(form, store):
        messages.success(viewer.request, _("The sheet is corrected."))
        return redirect(viewer.url("sheet", kind))
    problems = form.non_field_errors()
    if problems:
        form = _rebased(form, campaign.adventurers.get(kind=kind))
    return viewer.render(
        "correct",
        adventurer=adventurer,
        form=form,
        problems=problems,
        gifts=ticks(campaign, [], form["give"]),
        takings=ticks(campaign, adventurer.labels, form["take"]),
        catalogue=item_choices(campaign),
    )


def _rebased(form: CorrectionForm, adventurer: Adventurer) -> CorrectionForm:
    """The EW's edits, laid over the sheet as it now stands."""
    data = QueryDict(mutable=True)
    fresh = CorrectionForm(None, adventurer)
    for name in fresh.initial.keys() & fresh.fields.keys():
        data[name] = data[f"initial-{name}"] = str(fresh[name].value())
    for name, value in edited(form).items():
        if name != "edition":
            data.setlist(name, value if isinstance(value, list) else [str(form[name].value())])
    return CorrectionForm(data, adventurer)
