"""The lab's page for the whole bundled campaign."""

from functools import partial

import msgspec
from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from adventures.compendium import shortages
from adventures.content.store import content_of
from adventures.lab import runs
from adventures.lab.forms import PartyForm
from adventures.lab.subjects import Unplayable
from adventures.lab.wording import percent
from adventures.models import LabRun
from campaigns.hall.lab import watch_or_cancel
from campaigns.lab import subject, wording
from campaigns.lab.report import CampaignReport
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.dungeon.lab.experiment import PRESETS
from tqt.site.forms import posted

RUN = "_campaign"
"""It stands for the adventure in a run's row. No adventure's id begins with an underscore."""
MOST_CAMPAIGNS = 100


class CampaignForm(PartyForm):
    games = forms.IntegerField(label=_("Campaigns"), min_value=1, max_value=MOST_CAMPAIGNS)

    def __init__(self, account: Account, last: LabRun | None, data: QueryDict | None) -> None:
        usual = subject.experiment(account, "basic")
        initial = {"party": list(usual.first_party), "games": subject.USUAL_CAMPAIGNS}
        choices = {
            "party": {id: gettext(name) for id, name in usual.party.items()},
            "rules": {id: gettext(preset) for id, preset in PRESETS.items()},
        }
        super().__init__(choices, initial, last, data)


@never_cache
def campaign_lab(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    running = runs.under_way(account)
    if response := watch_or_cancel(request, running, RUN):
        return response
    if refusal := shortages.refusal(request, content_of(account)):
        return refusal
    history = list(runs.history(account, RUN))
    last = history[0] if history else None
    form = CampaignForm(account, last, posted(request))
    if form.is_valid():
        try:
            _start(account, form)
            return redirect("campaign-lab")
        except Unplayable as error:
            form.add_error(None, str(error))
    context: dict[str, object] = {"form": form, "running": running, "last": last, "run_id": RUN}
    if run := next((each for each in history if each.report), None):
        context |= _report(run, is_current=run.digest == subject.digest(account))
    return render(request, "campaigns/lab.html", context, status=400 if form.errors else 200)


def _start(account: Account, form: CampaignForm) -> None:
    rules, party, games, seed = (form.cleaned_data[k] for k in ("rules", "party", "games", "seed"))
    experiment = subject.experiment(account, rules, party)
    run = LabRun(owner=account, adventure=RUN, digest=subject.digest(account), rules=rules)
    run.party, run.games, run.seed = " ".join(party), games, seed
    runs.launch(run, experiment, partial(subject.summarize, experiment))


def _report(run: LabRun, *, is_current: bool) -> dict[str, object]:
    report = msgspec.json.decode(run.report, type=CampaignReport)
    return {
        "report": report,
        "is_current": is_current,
        "terms": " · ".join([gettext(PRESETS[run.rules]), gettext("Seed %s") % run.seed]),
        "reach": percent(report.reach_rate),
        "wins": percent(report.finale_win_rate),
        "findings": list(wording.findings(report)),
        "heads": wording.heads()[1:],
        "rows": [(id, title, cells) for id, title, *cells in wording.rows(report)],
        "mishaps": wording.mishaps(report),
    }
