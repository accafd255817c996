"""The button at a table that saves its changed map to the library."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import translation
from django.views.decorators.http import require_POST

from adventures import library
from campaigns.services import saved_maps
from tqt.accounts.views import account_of
from tqt.engine.saves import UnreadableSave
from tqt.engine.words import speak


@require_POST
def save_map(request: HttpRequest, key: str) -> HttpResponse:
    """Answers with the contents of a dialog, so that the game stays on the screen."""
    table = get_object_or_404(account_of(request).tables, key=key, game=library.TSEUQUEST)
    try:
        outcome = saved_maps.save(table, or_copy="copy" in request.POST)
    except UnreadableSave as error:
        outcome = saved_maps.Outcome(speak(error.message, translation))
    return render(request, "campaigns/saved_map.html", {"outcome": outcome})
