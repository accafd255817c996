"""The summary after an adventure, which is also the form for a night on paper."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaigns.pages.access import page
from campaigns.pages.forms import attempt, item_choices
from campaigns.pages.summary_forms import NumberForm, PartForm, SummaryForm
from campaigns.pages.viewer import Viewer
from campaigns.services import choosing, diagram, settling
from campaigns.services.summary import Summary, draft
from tqt.backups import automatic
from tqt.site.forms import posted


@page
def summary(viewer: Viewer) -> HttpResponse:
    campaign, data = viewer.campaign, posted(viewer.request)
    places = diagram.survey(campaign)
    likely = choosing.next_up(places) or next(iter(choosing.options(places)), None)
    first = draft(campaign, viewer.party, viewer.under_way, likely)
    sent_for = NumberForm(viewer.data)
    if sent_for.is_valid() and sent_for.cleaned_data["number"] < first.summary.number:
        messages.error(viewer.request, _("That adventure is settled already. It counts only once."))
        return redirect(viewer.url())
    for place in places:
        if viewer.under_way and place.chapter.pk == first.summary.chapter and not first.unfinished:
            place.secret = False
    form = SummaryForm(data, first.summary, places)
    parts = [PartForm(form, adventurer, first) for adventurer in viewer.party]

    def settle() -> None:
        filled = {part.adventurer.kind: part.part() for part in parts}
        settling.settle(campaign, Summary(**form.cleaned_data, parts=filled))

    if all([part.is_valid() for part in parts]) and attempt(form, settle):  # noqa: C419
        messages.success(viewer.request, _("The adventure is written into the chronicle."))
        automatic.back_up_soon("adventure")
        return redirect(viewer.url())
    return viewer.render(
        "summary",
        form=form,
        parts=parts,
        draft=first,
        faulty=any(part.errors for part in parts),
        catalogue=item_choices(campaign),
    )
