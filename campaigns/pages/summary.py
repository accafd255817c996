"""The summary after an adventure, which is also the form for a night on paper."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaigns.pages.access import page
from campaigns.pages.forms import attempt, item_choices
from campaigns.pages.summary_forms import NumberForm, OutcomeForm, PartForm, SummaryForm
from campaigns.pages.viewer import Viewer
from campaigns.services import choosing, diagram, settling
from campaigns.services.summary import Draft, Summary, draft
from tqt.backups import automatic
from tqt.dungeon.rules.goals import endings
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
    outcome = OutcomeForm(data, first, campaign)

    def settle() -> None:
        filled = {part.adventurer.kind: part.part() for part in parts}
        ending = outcome.outcome(won=form.cleaned_data["won"])
        settling.settle(campaign, Summary(**form.cleaned_data, **ending, parts=filled))

    if all([each.is_valid() for each in (*parts, outcome)]) and attempt(form, settle):  # noqa: C419
        messages.success(viewer.request, _("The adventure is written into the chronicle."))
        automatic.back_up_soon("adventure")
        return redirect(viewer.url())
    return viewer.render(
        "summary",
        form=form,
        parts=parts,
        outcome=outcome,
        epilogue=_epilogue(first),
        draft=first,
        faulty=any(each.errors for each in (*parts, outcome)),
        catalogue=item_choices(campaign),
    )


def _epilogue(first: Draft) -> str:
    """Only of a game that has ended, since it would give away the end."""
    adventure, summary = first.adventure, first.summary
    if not adventure or first.unfinished or not (first.played and adventure.map):
        return ""
    return endings.told(adventure, endings.called(adventure, summary.ending), won=summary.won)
