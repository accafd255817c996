"""An adventure's whole picture, for its owner's editor and printed map."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from adventures import library
from adventures.formats import backdrops
from tqt.accounts.views import account_of
from tqt.dungeon.views import tiles
from tqt.site.forms import cleaned_or_400


class _Query(forms.Form):
    digest = forms.SlugField(max_length=64, required=False)


@require_safe
@never_cache
def picture(request: HttpRequest, adventure: str) -> HttpResponse:
    """Its floor. The editor names the picture that it wants, which may not be saved yet."""
    account = account_of(request)
    entry = library.find_or_404(account, adventure)
    if digest := cleaned_or_400(_Query(request.GET))["digest"]:
        found = backdrops.load(account, digest)
    else:
        found = backdrops.whole(account, entry.adventure).picture
    if found is None or (data := tiles.redrawn(found)) is None:
        raise Http404
    return HttpResponse(data, content_type="image/jpeg")
