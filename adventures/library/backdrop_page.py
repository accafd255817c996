"""An adventure's whole picture, for its owner's editor and printed map."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from adventures import library
from adventures.formats import backdrops
from tqt.accounts.views import account_of
from tqt.dungeon.views import tiles


@require_safe
@never_cache
def picture(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    entry = library.find_or_404(account, adventure)
    found = backdrops.whole(account, entry.adventure).picture
    if found is None or (data := tiles.redrawn(found)) is None:
        raise Http404
    return HttpResponse(data, content_type="image/jpeg")
