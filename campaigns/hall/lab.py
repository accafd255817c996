"""The balance lab's page. It is in `campaigns` because it needs the account's dice settings."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect

from adventures import library
from adventures.compendium import shortages
from adventures.lab import runs, subjects
from adventures.lab.forms import CancelForm, RunForm
from adventures.lab.results import Result
from adventures.lab.subjects import Unplayable
from adventures.models import LabRun
from adventures.printing.plan import plan
from campaigns.services.preferences import content_for
from tqt.accounts.views import account_of
from tqt.dungeon.model.adventure import Adventure
from tqt.site.forms import cleaned_or_400, posted


@never_cache
def lab(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    running = runs.under_way(account)
    if response := watch_or_cancel(request, running, adventure):
        return response
    content = content_for(account)
    subject = subjects.find(account, adventure, content)
    if subject is None:
        raise Http404
    if not subject.members:
        return shortages.no_adventurers(request)
    history = list(runs.history(account, adventure))
    last = history[0] if history else None
    form = RunForm(subject, last, posted(request))
    if form.is_valid():
        try:
            runs.start(account, subject, **form.cleaned_data)
            return redirect("lab", adventure)
        except Unplayable as error:
            form.add_error(None, str(error))
    results = [Result(subject, run) for run in history if run.report]
    context = {"subject": subject, "form": form, "running": running, "last": last}
    # A map that has changed would put the wounds in the wrong places.
    if isinstance(subject.adventure, Adventure) and results and results[0].is_current:
        drawn = library.content_with(library.cards_of(account, adventure), content)
        context |= {"plan": plan(subject.adventure, drawn), "drawn": drawn}
    status = 409 if subject.faults else 400 if form.errors else 200
    return render(request, "adventures/lab/lab.html", context | {"results": results}, status=status)


def watch_or_cancel(
    request: HttpRequest, running: LabRun | None, adventure: str
) -> HttpResponse | None:
    # Asked every second, so it is answered before the adventure is read and checked.
    if "watch" in request.GET:
        if running and running.adventure == adventure:
            return render(request, "adventures/lab/progress.html", {"running": running})
        return HttpResponseClientRedirect(reverse("lab", args=[adventure]))
    if "cancel" in request.POST:
        run = cleaned_or_400(CancelForm(request.POST))["cancel"]
        if running and running.pk == run:
            runs.cancel(running.owner, running.pk)
        return redirect("lab", adventure)
    return None
