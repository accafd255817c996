"""A campaign's optional rules."""

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaigns.pages.access import page
from campaigns.pages.forms import attempt, posted
from campaigns.pages.switch_form import SwitchForm
from campaigns.pages.viewer import Viewer
from campaigns.services import switching
from tqt.dungeon.rules.switches import SWITCHES


@page
def rules(viewer: Viewer) -> HttpResponse:
    campaign, once = viewer.campaign, "once" in viewer.request.GET
    stored = (switching.in_force if once else switching.usual)(campaign)
    form = SwitchForm(_over(stored, posted(viewer)), stored)
    change = switching.vary if once else switching.set_usual
    if attempt(form, lambda: change(campaign, form.cleaned_data["switches"])):
        messages.success(viewer.request, _("Saved."))
        return redirect(viewer.url("next" if once else ""))
    return viewer.render("rules", form=form, once=once, seen=" ".join(sorted(stored)))


def _over(stored: set[str], data: QueryDict | None) -> QueryDict | None:
    """Only what was switched on the page counts, as another tab may have switched the rest."""
    if data is None or "seen" not in data:
        return data
    seen, ticked = set(data.get("seen", "").split()), set(data.getlist("switches"))
    merged = data.copy()
    merged.setlist("switches", sorted((stored | (ticked - seen)) - (seen - ticked)))
    return merged


def in_brief(viewer: Viewer) -> dict[str, object]:
    now = switching.in_force(viewer.campaign)
    return {
        "rules": [rule for id, rule in SWITCHES.items() if id in now],
        "variations": [(SWITCHES[v.rule], v.on) for v in switching.variations(viewer.campaign)],
    }
