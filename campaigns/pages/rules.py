"""A campaign's optional rules."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaigns.pages.access import page
from campaigns.pages.forms import attempt
from campaigns.pages.switch_form import SwitchForm
from campaigns.pages.viewer import Viewer
from campaigns.services import switching
from tqt.dungeon.rules.switches import SWITCHES
from tqt.site.forms import ListField, cleaned_or_400, merge_edits, posted


class _SentSwitches(forms.Form):
    seen = ListField(forms.Field(), split=True)
    switches = ListField(forms.Field())


@page
def rules(viewer: Viewer) -> HttpResponse:
    campaign, once = viewer.campaign, "once" in viewer.request.GET
    stored = (switching.in_force if once else switching.usual)(campaign)
    form = SwitchForm(_merged(stored, posted(viewer.request)), stored)
    change = switching.vary if once else switching.set_usual
    if attempt(form, lambda: change(campaign, form.cleaned_data["switches"])):
        messages.success(viewer.request, _("Saved."))
        return redirect(viewer.url("next" if once else ""))
    return viewer.render("rules", form=form, once=once, seen=" ".join(sorted(stored)))


def _merged(stored: set[str], data: QueryDict | None) -> QueryDict | None:
    """Only what was switched on the page counts, as another tab may have switched the rest."""
    if data is None or "seen" not in data:
        return data
    sent = cleaned_or_400(_SentSwitches(data))
    ids = sorted({*stored, *sent["seen"], *sent["switches"]})
    seen, typed, now = (
        {id: id in on for id in ids} for on in (sent["seen"], sent["switches"], stored)
    )
    merged = data.copy()
    merged.setlist("switches", [id for id, on in merge_edits(seen, typed, now).items() if on])
    return merged


def in_brief(viewer: Viewer) -> dict[str, object]:
    now = switching.in_force(viewer.campaign)
    return {
        "rules": [rule for id, rule in SWITCHES.items() if id in now],
        "variations": [(SWITCHES[v.rule], v.on) for v in switching.variations(viewer.campaign)],
    }
