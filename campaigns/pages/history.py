"""The chronicle's entries, and the story of the adventures so far."""

from collections.abc import Iterable

from django import forms
from django.core.paginator import Paginator
from django.db.models import F, Prefetch, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from campaigns.models import Adventurer, Attendance, Entry, Outing
from campaigns.pages import chronicle_text, remembering
from campaigns.pages.access import page
from campaigns.pages.forms import attempt, edited, remember_initials, tier_field
from campaigns.pages.viewer import Viewer
from campaigns.services import settling
from tqt.dungeon.checking.texts import MAX_TEXT
from tqt.dungeon.model.named import MAX_NAME
from tqt.site.forms import posted
from tqt.tables.models import Table
from tqt.tables.replay import pages

LATEST_ENDINGS = 5
"""How many the chronicle shows. The story has them all."""


def entries(adventurers: Iterable[Adventurer]) -> QuerySet[Entry]:
    return Entry.objects.filter(adventurer__in=adventurers).select_related("outing").order_by("-pk")


def changes(viewer: Viewer, entries: Iterable[Entry]) -> list[chronicle_text.Change]:
    return chronicle_text.describe(viewer.campaign, viewer.roster, entries)


def recaps(viewer: Viewer) -> QuerySet[Outing]:
    """The settled adventures, newest first, each with its `party` and its `spoils`."""
    # Prefetched, not joined: the rows then share one campaign and the cards that it has read.
    party = Attendance.objects.filter(in_party=True).prefetch_related("adventurer__campaign")
    spoils = Entry.objects.filter(
        reason=Entry.Reason.ADVENTURE, attempt=F("outing__reopened"), what="item", old=""
    )
    return (
        viewer.campaign.outings.filter(settled=True)
        .prefetch_related(
            Prefetch("attendances", party, "party"),
            Prefetch("entries", spoils, "spoils"),
            Prefetch("table", Table.objects.only("key")),
        )
        .order_by("-number")
    )


@page
def chronicle(viewer: Viewer) -> HttpResponse:
    query = viewer.request.GET
    chosen = [each for each in viewer.mine if each.kind == query.get("who")]
    paged = Paginator(entries(chosen or viewer.mine), 150).get_page(query.get("page"))
    who = chosen[0].kind if chosen else ""
    context: dict[str, object] = {"paged": paged, "changes": changes(viewer, paged), "who": who}
    if paged.number == 1 and not chosen:
        ended = viewer.campaign.outings.filter(settled=True).exclude(ending="", epilogue="")
        context["endings"] = ended.order_by("-number")[:LATEST_ENDINGS]
        context["remembered"] = remembering.changes(viewer)
    return viewer.render("chronicle", **context)


@page
def story(viewer: Viewer) -> HttpResponse:
    paged = Paginator(recaps(viewer), 10).get_page(viewer.request.GET.get("page"))
    return viewer.render("story", paged=paged)


@page
def replay(viewer: Viewer, number: int, name: str = "") -> HttpResponse:
    outing = get_object_or_404(viewer.campaign.outings, number=number, table__isnull=False)
    assert outing.table
    return pages.serve(viewer.request, outing.table, viewer.url("story"), name)


class OutingForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=200)
    recap = forms.CharField(
        label=_("What happened"), widget=forms.Textarea, max_length=10_000, required=False
    )
    won = forms.BooleanField(label=_("The mission was accomplished"), required=False)
    completed = forms.BooleanField(label=_("It counts as done in the diagram"), required=False)


@page
def amend(viewer: Viewer, number: int) -> HttpResponse:
    outing = get_object_or_404(viewer.campaign.outings, number=number, settled=True)
    form = OutingForm(posted(viewer.request), initial=vars(outing))
    form.fields["tier"] = tier_field()
    form.fields["ending"] = forms.CharField(
        label=_("Ending"),
        help_text=_("The diagram can open a branch on this name."),
        max_length=MAX_NAME,
        required=False,
    )
    for name, label in (("epilogue", _("Epilogue")), ("rewards", _("Rewards"))):
        if getattr(outing, name):
            form.fields[name] = forms.CharField(
                label=label, widget=forms.Textarea({"rows": 3}), max_length=MAX_TEXT, required=False
            )
    remember_initials(form)
    form.fields["why"] = forms.CharField(label=_("Why, for the chronicle"), max_length=200)

    def store() -> None:
        values = edited(form)
        settling.amend(viewer.campaign, number, note=values.pop("why"), **values)

    if attempt(form, store):
        return redirect(viewer.url("story"))
    return viewer.render("outing", form=form, outing=outing)
