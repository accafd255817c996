"""A game outside any campaign: choosing its rules, and opening its table."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from adventures import library
from campaigns import preferences
from campaigns.switch_form import SwitchForm
from tqt.accounts.views import account_of
from tqt.dungeon import switches
from tqt.dungeon.game import Scenario
from tqt.tables.history import open_table


def play(request: HttpRequest, adventure: str) -> HttpResponse:
    """A bare POST starts at once, by the Basic Rules."""
    account = account_of(request)
    entry = library.find(account, adventure)
    if entry is None:
        raise Http404
    form = SwitchForm(request.POST if request.method == "POST" else None, switches.DEFAULT)
    if not form.is_valid():
        return render(request, "campaigns/play.html", {"form": form, "entry": entry})
    chosen = form.cleaned_data["switches"]
    scenario = Scenario(
        entry.adventure,
        preferences.content_for(account),
        switches=switches.for_adventure(entry.adventure, chosen),
        overruled=switches.overruled(entry.adventure, chosen),
    )
    return redirect("table", open_table(account, entry.game, entry.adventure.title, scenario).key)
