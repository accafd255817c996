"""A campaign's optional rules."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaigns import switching
from campaigns.pages.forms import attempt, posted
from campaigns.pages.gate import page
from campaigns.pages.visits import Visit
from campaigns.switch_form import SwitchForm
from tqt.dungeon.switches import SWITCHES


@page
def rules(visit: Visit) -> HttpResponse:
    campaign, once = visit.campaign, "once" in visit.request.GET
    form = SwitchForm(posted(visit), (switching.in_force if once else switching.usual)(campaign))
    change = switching.vary if once else switching.set_usual
    if attempt(form, lambda: change(campaign, form.cleaned_data["switches"])):
        messages.success(visit.request, _("Saved."))
        return redirect(visit.url("muster" if once else ""))
    return visit.render("rules", form=form, once=once)


def in_brief(visit: Visit) -> dict[str, object]:
    now = switching.in_force(visit.campaign)
    return {
        "rules": [rule for id, rule in SWITCHES.items() if id in now],
        "variations": [(SWITCHES[v.rule], v.on) for v in switching.variations(visit.campaign)],
    }
